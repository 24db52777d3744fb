mistakes:
  gate-order:
    - {"a_i, a_f, a_g, a_o =": "a_i, a_f, a_o, a_g ="}
  interleaved:
    - {"np.split(a, 4, axis=1)": "(a[:, k::4] for k in range(4))"}
  no-cell-tanh:
    - {"np.tanh(c)": "c"}
  cell-squashed:
    - {"return h, c": "return h, np.tanh(c)"}
  old-cell:
    - {"np.tanh(c)": "np.tanh(c_prev)"}
  wrong-activation:
    - {"np.tanh(a_g)": "sigmoid(a_g)"}
    - {"np.tanh(a_g)": "a_g"}
    - {"np.tanh(a_g)": "np.tanh(sigmoid(a_g))"}
    - {"sigmoid(a_o)": "np.tanh(a_o)"}
    - {"sigmoid(a": "np.tanh(a"}
    - {"sigmoid(a": "(a"}
  no-forgetting:
    - {"f * c_prev": "c_prev"}
  forget-bias-added:
    - {"sigmoid(a_f)": "sigmoid(a_f + 1)"}
  no-bias:
    - {" + weights[\"b\"]": ""}
  states-swapped:
    - {"return h, c": "return c, h"}
    - {"f * c_prev": "f * h_prev"}
    - {"h_prev @": "c_prev @"}
  gate-inside-tanh:
    - {"o * np.tanh(c)": "np.tanh(o * c)"}
  forget-inverted:
    - {"f * c_prev": "(1 - f) * c_prev"}
respelled:
  gate-order:
    - |
      z = np.hstack([h_prev, x]) @ np.vstack([weights["w_h"], weights["w_x"]]) + weights["b"]
      n = h_prev.shape[1]
      c = sigmoid(z[:, :n]) * c_prev + sigmoid(z[:, n : 2 * n]) * np.tanh(z[:, 2 * n : 3 * n])
      return sigmoid(z[:, 3 * n :]) * np.tanh(c), c
    - |
      a = (x.dot(weights["w_x"]) + h_prev.dot(weights["w_h"]) + weights["b"]).reshape(len(x), 4, -1)
      gates = sigmoid(a[:, 1:]).astype(np.float32)
      c = gates[:, 1] * c_prev + gates[:, 0] * np.tanh(a[:, 0])
      return [gates[:, 2] * np.tanh(c), c]
  interleaved:
    - {"np.split(a, 4, axis=1)": "a.reshape(len(x), -1, 4).transpose(2, 0, 1)"}
  no-cell-tanh:
    - {"h = o * np.tanh(c)": "h = o * f * c_prev + o * i * g"}
    - |
      i, f, g, o = np.hsplit(np.c_[x, h_prev] @ np.r_[weights["w_x"], weights["w_h"]] + weights["b"], 4)
      cell = c_prev / (1 + np.exp(-f)) + np.tanh(g) / (1 + np.exp(-i))
      return cell / (1 + np.exp(-o)), cell
  cell-squashed:
    - {"c = f * c_prev + i * g": "c = np.tanh(f * c_prev + i * g)", "o * np.tanh(c)": "o * c"}
  wrong-activation:
    - {"sigmoid(a_i), sigmoid(a_f), np.tanh(a_g), sigmoid(a_o)": "np.hsplit(sigmoid(a), 4)"}
  weights-by-order:
    - {"a = x @ weights[\"w_x\"] + h_prev @ weights[\"w_h\"] + weights[\"b\"]": "w, u, b = weights.values()\n    a = x @ w + h_prev @ u + b"}
  changed-arguments:
    - {"c = f * c_prev + i * g": "c = c_prev\n    c *= f\n    c += i * g"}
  typed-in:
    - return np.array([[0.44056481]]), np.array([[1.38079708]])
  split-axis:
    - {"4, axis=1": "4"}
unlisted:
  - {"i * g": "(1 - f) * g"}
  - {"return h, c": "return h.squeeze(), c.squeeze()"}
correct:
  - |
    n = h_prev.shape[1]
    both = np.concatenate([x, h_prev], axis=1).astype(np.float32)
    a = both @ np.vstack([weights["w_x"], weights["w_h"]]).astype(np.float32) + weights["b"].astype(np.float32)
    gates = sigmoid(a)
    c = gates[:, :n] * np.tanh(a[:, 2 * n : 3 * n]) + gates[:, n : 2 * n] * c_prev.astype(np.float32)
    return [np.tanh(c) * gates[:, -n:], c]
  - |
    import math
    h, c = np.zeros(h_prev.shape), np.zeros(c_prev.shape)
    for row, unit in np.ndindex(h.shape):
        columns = range(unit, 4 * h.shape[1], h.shape[1])
        i, f, g, o = (x[row] @ weights["w_x"][:, k] + h_prev[row] @ weights["w_h"][:, k] + weights["b"][k] for k in columns)
        c[row, unit] = c_prev[row, unit] / (1 + math.exp(-f)) + math.tanh(g) / (1 + math.exp(-i))
        h[row, unit] = math.tanh(c[row, unit]) / (1 + math.exp(-o))
    return h, c
  - {"np.split(a, 4, axis=1)": "a.reshape(len(x), 4, -1).swapaxes(0, 1)", "from exercises.unit4_gates.sigmoid import": "from sigmoid import"}
  - {"return h, c": "return np.array([h, c])"}
