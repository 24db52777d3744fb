mistakes:
  gate-order:
    - {"p_z, p_r, p_n =": "p_r, p_z, p_n =", "q_z, q_r, q_n =": "q_r, q_z, q_n ="}
    - {"p_z, p_r, p_n =": "p_z, p_n, p_r =", "q_z, q_r, q_n =": "q_z, q_n, q_r ="}
    - {"p_z, p_r, p_n =": "p_r, p_n, p_z =", "q_z, q_r, q_n =": "q_r, q_n, q_z ="}
    - {"p_z, p_r, p_n =": "p_n, p_z, p_r =", "q_z, q_r, q_n =": "q_n, q_z, q_r ="}
    - {"p_z, p_r, p_n =": "p_n, p_r, p_z =", "q_z, q_r, q_n =": "q_n, q_r, q_z ="}
  z-swapped:
    - &swapped {"z * h_prev + (1 - z) * n": "(1 - z) * h_prev + z * n"}
  reset-before-product:
    - &before {"r * q_n": "np.hsplit((r * h_prev) @ w_h + b[1], 3)[2]"}
    - {"r * q_n": "np.hsplit((r * h_prev) @ w_h, 3)[2]"}
    - {"r * q_n": "np.hsplit((r * h_prev) @ w_h, 3)[2] + r * np.split(b[1], 3)[2]"}
    - {<<: [*before, *swapped]}
  biases-merged:
    - {" + b[1]": "", "b[0]": "b[0] + b[1]"}
    - {" + b[0]": "", "b[1]": "b[0] + b[1]"}
  bias-rows:
    - {" + b[1]": ""}
    - {" + b[0]": ""}
    - {"b[1]": "b[0]"}
    - {"w_x + b[0]": "w_x + b[1]", "w_h + b[1]": "w_h + b[0]"}
  no-reset:
    - {"r * q_n": "q_n"}
  reset-misplaced:
    - {"p_n + r * q_n": "r * (p_n + q_n)"}
    - {"p_n + r * q_n": "r * p_n + q_n"}
  wrong-activation:
    - {"np.tanh": "sigmoid"}
    - {"np.tanh": ""}
    - {"sigmoid(p": "np.tanh(p"}
    - {"sigmoid(p": "(p"}
respelled:
  gate-order:
    - {"z, r = sigmoid": "r, z = sigmoid"}
    - |
      p, q, n = x @ weights["w_x"] + weights["b"][0], h_prev @ weights["w_h"] + weights["b"][1], h_prev.shape[1]
      gates = 1 / (1 + np.exp(-(p + q)))
      new = np.tanh(p[:, 2 * n :] + gates[:, :n] * q[:, 2 * n :])
      return new + gates[:, n : 2 * n] * (h_prev - new)
  z-swapped:
    - {"z * h_prev + (1 - z) * n": "h_prev + z * (n - h_prev)"}
    - {"sigmoid(p_z + q_z)": "1 / (1 + np.exp(p_z + q_z))"}
  reset-before-product:
    - |
      w, u, b = (np.split(a, 3, axis=-1) for a in (weights["w_x"], weights["w_h"], weights["b"].sum(0)))
      z, r = (sigmoid(x @ w[k] + h_prev @ u[k] + b[k]) for k in (0, 1))
      return z * h_prev + (1 - z) * np.tanh(x @ w[2] + (r * h_prev) @ u[2] + b[2])
    - {"r * q_n": "np.einsum('bi,bi,ij->bj', r, h_prev, w_h[:, -len(w_h) :]) + b[1, -len(w_h) :]"}
  biases-merged:
    - |
      w, u, b = (np.split(a, 3, axis=-1) for a in (weights["w_x"], weights["w_h"], weights["b"].sum(0)))
      z, r = (sigmoid(x @ w[k] + h_prev @ u[k] + b[k]) for k in (0, 1))
      return z * h_prev + (1 - z) * np.tanh(x @ w[2] + r * (h_prev @ u[2]) + b[2])
    - {"r * q_n": "r * (h_prev @ w_h)[:, -len(w_h) :] + b[1, -len(w_h) :]"}
  weights-by-order:
    - {"weights[\"w_x\"], weights[\"w_h\"], weights[\"b\"]": "weights.values()"}
  changed-arguments:
    - {"return z * h_prev + (1 - z) * n": "h_prev *= z\n    return h_prev + (1 - z) * n"}
  typed-in:
    - return np.array([[0.36552929]])
  split-axis:
    - {"3, axis=1": "3"}
unlisted:
  - {"(1 - z) * n": "n"}
  - {"z * h_prev": "z * r * h_prev"}
  - {"return z * h_prev + (1 - z) * n": "return np.tanh(z * h_prev + (1 - z) * n)"}
correct:
  - |
    x, h_prev, w, u, b = (a.astype(np.float32) for a in (x, h_prev, weights["w_x"], weights["w_h"], weights["b"]))
    p, q, n = x @ w + b[0], h_prev @ u + b[1], h_prev.shape[1]
    gates = sigmoid(p + q)
    new = np.tanh(p[:, 2 * n :] + gates[:, n : 2 * n] * q[:, 2 * n :])
    return new + gates[:, :n] * (h_prev - new)
  - |
    w, u, b = (np.split(weights[name], 3, axis=-1) for name in ("w_x", "w_h", "b"))
    rows = []
    for row, h in zip(x, h_prev):
        z, r = (1 / (1 + np.exp(-(row @ w[k] + h @ u[k] + b[k].sum(0)))) for k in (0, 1))
        rows.append(z * h + (1 - z) * np.tanh(row @ w[2] + b[2][0] + r * (h @ u[2] + b[2][1])))
    return np.array(rows)
  - {"np.split(x @ w_x + b[0], 3, axis=1)": "(x @ w_x + b[:1]).reshape(len(x), 3, -1).swapaxes(0, 1)", "from exercises.unit4_gates.sigmoid import": "from .sigmoid import"}
