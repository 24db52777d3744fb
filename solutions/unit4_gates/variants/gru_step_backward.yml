mistakes:
  no-direct-path:
    - {" + dh * z": ""}
  no-matrix-path:
    - {"dq @ w_h.T + ": ""}
    - {"dq @ w_h.T": "(da_n * r) @ np.hsplit(w_h, 3)[2].T"}
  z-swapped:
    - {"dh * (1 - z)": "dh * z", "h_prev - n": "n - h_prev", "+ dh * z": "+ dh * (1 - z)"}
    - {"dh * (1 - z)": "dh * z"}
    - {"h_prev - n": "n - h_prev"}
    - {"+ dh * z": "+ dh * (1 - z)"}
  reset-skipped:
    - {"da_n * r]": "da_n]"}
    - {"dq @ w_h.T": "dp @ w_h.T"}
    - {"h_prev.T @ dq": "h_prev.T @ dp"}
  reset-before-product:
    - {"r * q_n": "np.hsplit((r * h_prev) @ w_h + b[1], 3)[2]", "da_n * q_n": "(da_n @ np.hsplit(w_h, 3)[2].T) * h_prev", "da_n * r]": "da_n]"}
    - {"da_n * q_n": "(da_n @ np.hsplit(w_h, 3)[2].T) * h_prev"}
  biases-merged:
    - {" + b[1]": "", "b[0]": "b[0] + b[1]", "dq.sum": "dp.sum"}
    - {" + b[1]": "", "b[0]": "b[0] + b[1]"}
    - {"np.array([dp.sum(axis=0), dq.sum(axis=0)])": "dp.sum(axis=0)"}
    - {"np.array([dp.sum(axis=0), dq.sum(axis=0)])": "(dp + dq).sum(axis=0)"}
  activation-again:
    - {"n**2": "np.tanh(n)**2"}
    - &gates {"z * (1 - z)": "sigmoid(z) * (1 - sigmoid(z))", "r * (1 - r)": "sigmoid(r) * (1 - sigmoid(r))"}
    - {<<: *gates, "n**2": "np.tanh(n)**2"}
  wrong-derivative:
    - {" * (1 - n**2)": ""}
    - {"(1 - n**2)": "n * (1 - n)"}
    - {" * z * (1 - z)": "", " * r * (1 - r)": ""}
  gate-order:
    - {"[da_z, da_r": "[da_r, da_z"}
    - {"[da_z, da_r": "[da_r, da_z", "z, r = ": "r, z = "}
    - {"z, r = ": "r, z = "}
  batch-not-summed:
    - {".sum(": ".mean("}
    - {".sum(axis=0)": ""}
  reset-gradient:
    - {"da_n * q_n": "da_n * np.hsplit(h_prev @ w_h, 3)[2]"}
    - {"da_n * q_n": "da_n * h_prev"}
    - {"da_n * q_n": "da_n * p_n"}
    - {"da_n * q_n": "dh * (1 - z) * q_n"}
  reset-on-both:
    - {"da_r, da_n])": "da_r, da_n * r])"}
respelled:
  z-swapped:
    - {"z, r = sigmoid(p_z + q_z)": "z, r = sigmoid(-p_z - q_z)", "da_z = dh": "da_z = -dh"}
    - {"dh * (h_prev - n) * z * (1 - z)": "(dh * n - dh * h_prev) * (z - z**2)"}
  gate-order:
    - {"p_z, p_r, p_n =": "p_r, p_z, p_n =", "q_z, q_r, q_n =": "q_r, q_z, q_n =", "np.hstack([da_z, da_r, da_n])": "np.c_[da_r, da_z, da_n]", "np.hstack([da_z, da_r, da_n * r])": "np.c_[da_r, da_z, r * da_n]"}
    - {"    db = ": "    order = np.arange(dp.shape[1]).reshape(3, -1)[[1, 0, 2]].ravel()\n    dp, dq = dp[:, order], dq[:, order]\n    db = "}
  reset-before-product:
    - |
      w, u, b = (np.split(a, 3, axis=-1) for a in (weights["w_x"], weights["w_h"], weights["b"].sum(0)))
      z, r = (sigmoid(x @ w[k] + h_prev @ u[k] + b[k]) for k in (0, 1))
      n = np.tanh(x @ w[2] + (r * h_prev) @ u[2] + b[2])
      dn = dh * (1 - z) * (1 - n * n)
      dz, dr = dh * (h_prev - n) * z * (1 - z), dn @ u[2].T * h_prev * r * (1 - r)
      da = np.hstack([dz, dr, dn])
      back = dh * z + dz @ u[0].T + dr @ u[1].T + dn @ u[2].T * r
      du = np.hstack([h_prev.T @ dz, h_prev.T @ dr, (r * h_prev).T @ dn])
      return dict(x=da @ weights["w_x"].T, h_prev=back, w_x=x.T @ da, w_h=du, b=np.tile(da.sum(0), (2, 1)))
    - {"da_n * q_n": "np.einsum('bj,ij,bi->bi', da_n, w_h[:, -len(w_h) :], h_prev)"}
  biases-merged:
    - {"w_x, w_h, b = weights[\"w_x\"], weights[\"w_h\"], weights[\"b\"]": "w_x, w_h, b = weights['w_x'], weights['w_h'], (weights['b'].sum(0), 0)", "np.array([dp.sum(axis=0), dq.sum(axis=0)])": "np.tile(sum(dp), (2, 1))"}
    - {"\"b\": db": "\"b\": db[0] + db[1]"}
  no-direct-path:
    - {"dq @ w_h.T + dh * z": "np.einsum('bk,hk->bh', dq, w_h)"}
  weights-by-order:
    - {"weights[\"w_x\"], weights[\"w_h\"], weights[\"b\"]": "weights.values()"}
  split-axis:
    - {"3, axis=1": "3"}
  reset-skipped:
    - {"dq.sum": "dp.sum"}
unlisted:
  - {"(h_prev - n)": "h_prev"}
  - {"dp @ w_x.T": "dq @ w_x.T"}
correct:
  - |
    dh, x, h, w, u, b = (a.astype(np.float32) for a in (dh, x, h_prev, weights["w_x"], weights["w_h"], weights["b"]))
    p, q = (x @ w + b[0]).reshape(len(x), 3, -1), (h @ u + b[1]).reshape(len(x), 3, -1)
    z, r = sigmoid(p + q)[:, 0], sigmoid(p + q)[:, 1]
    n = np.tanh(p[:, 2] + r * q[:, 2])
    dp = np.empty_like(p)
    dp[:, 0] = (dh * h - dh * n) * (z - z * z)
    dp[:, 2] = (dh - dh * z) * (1 - n) * (1 + n)
    dp[:, 1] = dp[:, 2] * q[:, 2] * (r - r * r)
    dq = dp.copy()
    dq[:, 2] *= r
    dp, dq = dp.reshape(len(x), -1), dq.reshape(len(x), -1)
    return dict(b=np.stack([dp, dq]).sum(1), w_h=h.T @ dq, w_x=x.T @ dp, h_prev=z * dh + dq @ u.T, x=dp @ w.T)
  - |
    out = {name: np.zeros(a.shape) for name, a in dict(weights, x=x, h_prev=h_prev).items()}
    for row, unit in np.ndindex(dh.shape):
        columns, d = list(range(unit, 3 * dh.shape[1], dh.shape[1])), dh[row, unit]
        p = x[row] @ weights["w_x"][:, columns] + weights["b"][0, columns]
        q = h_prev[row] @ weights["w_h"][:, columns] + weights["b"][1, columns]
        z, r, _ = sigmoid(p + q)
        n = np.tanh(p[2] + r * q[2])
        dn = d * (1 - z) * (1 - n * n)
        out["h_prev"][row, unit] += d * z
        sums = d * (h_prev[row, unit] - n) * z * (1 - z), dn * q[2] * r * (1 - r), dn
        for k, da, scale in zip(columns, sums, (1, 1, r)):
            out["b"][:, k] += da, da * scale
            out["w_x"][:, k] += da * x[row]
            out["w_h"][:, k] += da * scale * h_prev[row]
            out["x"][row] += da * weights["w_x"][:, k]
            out["h_prev"][row] += da * scale * weights["w_h"][:, k]
    return out
  - {"np.array([dp.sum(axis=0), dq.sum(axis=0)])": "[sum(dp), sum(dq)]", "(1 - n**2)": "np.cosh(p_n + r * q_n) ** -2", "x.T @ dp": "np.einsum('bv,bk->vk', x, dp)"}
