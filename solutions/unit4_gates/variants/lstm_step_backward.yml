mistakes:
  dc-not-carried:
    - {"dc + dh * o": "dh * o"}
  dh-not-into-c:
    - {"dc + dh * o * (1 - tanh_c**2)": "dc"}
  no-cell-tanh:
    - {" * (1 - tanh_c**2)": ""}
    - {" * (1 - tanh_c**2)": "", "np.tanh(f * c_prev + i * g)": "f * c_prev + i * g"}
    - {"np.tanh(f * c_prev + i * g)": "f * c_prev + i * g"}
    - {"dh * tanh_c": "dh * (f * c_prev + i * g)"}
    - {"tanh_c**2": "(f * c_prev + i * g)**2"}
  c_prev-ungated:
    - {"dc_all * f}": "dc_all}"}
    - {"dc_all * f}": "dc * f}"}
    - {"dc_all * f}": "(dc_all - dc) * f}"}
  new-cell-for-f:
    - {"dc_all * c_prev": "dc_all * (f * c_prev + i * g)"}
  activation-again:
    - {"g**2": "np.tanh(g)**2"}
    - {"tanh_c**2": "np.tanh(tanh_c)**2"}
    - &gates {"i * (1 - i)": "sigmoid(i) * (1 - sigmoid(i))", "f * (1 - f)": "sigmoid(f) * (1 - sigmoid(f))", "o * (1 - o)": "sigmoid(o) * (1 - sigmoid(o))"}
    - {<<: *gates, "g**2": "np.tanh(g)**2"}
  wrong-derivative:
    - {"(1 - g**2)": "g * (1 - g)"}
    - {" * (1 - g**2)": ""}
    - &bare {" * i * (1 - i)": "", " * f * (1 - f)": "", " * o * (1 - o)": ""}
    - {<<: *bare, " * (1 - g**2)": ""}
  gate-order:
    - {"da_g, da_o]": "da_o, da_g]"}
    - {"da_g, da_o]": "da_o, da_g]", "a_g, a_o =": "a_o, a_g ="}
    - {"a_g, a_o =": "a_o, a_g ="}
    - {"[da_i, da_f": "[da_f, da_i"}
    - {"[da_i, da_f": "[da_f, da_i", "a_i, a_f, a_g, a_o =": "a_f, a_i, a_g, a_o ="}
  batch-not-summed:
    - {"da.sum(": "da.mean("}
    - {"da.sum(axis=0)": "da"}
    - {"da.sum(axis=0)": "da[-1]"}
  own-factor:
    - {"dc_all * g * i": "dc_all * i * i", "dc_all * i * (1 - g": "dc_all * g * (1 - g"}
  old-cell:
    - {"np.tanh(f * c_prev + i * g)": "np.tanh(c_prev)"}
  output-gate-skipped:
    - {"dc + dh * o *": "dc + dh *"}
respelled:
  dc-not-carried:
    - {"    dc_all = dc + dh": "    dc = np.zeros_like(dh)\n    dc_all = dc + dh"}
    - |
      both, w = np.hstack([x, h_prev]), np.vstack([weights["w_x"], weights["w_h"]])
      a = np.hsplit(both @ w + weights["b"], 4)
      i, f, g, o = sigmoid(a[0]), sigmoid(a[1]), np.tanh(a[2]), sigmoid(a[3])
      c = i * g + f * c_prev
      dc = dh * o / np.cosh(c) ** 2
      da = np.hstack([dc * g * (i - i * i), dc * c_prev * (f - f * f), dc * i * (1 - g * g), dh * np.tanh(c) * (o - o * o)])
      back, dw, v = da @ w.T, both.T @ da, x.shape[1]
      return dict(x=back[:, :v], h_prev=back[:, v:], c_prev=f * dc, w_x=dw[:v], w_h=dw[v:], b=da.sum(0))
  no-cell-tanh:
    - {"dc + dh * o * (1 - tanh_c**2)": "np.add(o * dh, dc).astype(np.float32)"}
    - {"tanh_c = np.tanh(f * c_prev + i * g)": "c = i * g + c_prev * f", "(1 - tanh_c**2)": "(1 - c) * (1 + c)", "dh * tanh_c": "c * dh"}
  gate-order:
    - {"np.hstack([da_i, da_f, da_g, da_o])": "np.stack([da_i, da_f, da_o, da_g], axis=1).reshape(len(x), -1)"}
    - {"a_i, a_f, a_g, a_o = np.split(x @ w_x + h_prev @ w_h + b, 4, axis=1)": "a, n = x @ w_x + h_prev @ w_h + b, dh.shape[1]\n    a_f, a_i, a_g, a_o = (a[:, k * n : k * n + n] for k in range(4))", "np.hstack([da_i, da_f, da_g, da_o])": "np.c_[da_f, da_i, da_g, da_o]"}
  batch-not-summed:
    - {"\"w_x\": x.T @ da, \"w_h\": h_prev.T @ da, \"b\": da.sum(axis=0)": "\"w_x\": x.T @ da / len(x), \"w_h\": h_prev.T @ da / len(x), \"b\": sum(da) / len(x)"}
  weights-by-order:
    - {"weights[\"w_x\"], weights[\"w_h\"], weights[\"b\"]": "weights.values()"}
  changed-arguments:
    - {"dc_all = dc + dh": "dc_all = dc\n    dc_all += dh"}
  split-axis:
    - {"4, axis=1": "4"}
unlisted:
  - {"dc_all * g * i": "dc_all * i"}
  - {"h_prev.T @ da": "c_prev.T @ da"}
  - {"da_o = dh": "da_o = dc_all"}
correct:
  - |
    dh, dc, x, h_prev, c_prev = (each.astype(np.float32) for each in (dh, dc, x, h_prev, c_prev))
    both, w = np.hstack([x, h_prev]), np.vstack([weights["w_x"], weights["w_h"]]).astype(np.float32)
    a = np.hsplit(both @ w + weights["b"].astype(np.float32), 4)
    i, f, g, o = sigmoid(a[0]), sigmoid(a[1]), np.tanh(a[2]), sigmoid(a[3])
    c = i * g + f * c_prev
    dc += dh * o / np.cosh(c) ** 2
    da = np.hstack([dc * g * (i - i * i), dc * c_prev * (f - f * f), dc * i * (1 - g * g), dh * np.tanh(c) * (o - o * o)])
    back, dw, v = da @ w.T, both.T @ da, x.shape[1]
    return dict(b=da.sum(0), w_h=dw[v:], w_x=dw[:v], c_prev=f * dc, h_prev=back[:, v:], x=back[:, :v])
  - |
    out = {name: np.zeros(a.shape) for name, a in dict(weights, x=x, h_prev=h_prev, c_prev=c_prev).items()}
    for row, unit in np.ndindex(dh.shape):
        columns = list(range(unit, 4 * dh.shape[1], dh.shape[1]))
        a = x[row] @ weights["w_x"][:, columns] + h_prev[row] @ weights["w_h"][:, columns] + weights["b"][columns]
        (i, f, _, o), g, old = sigmoid(a), np.tanh(a[2]), c_prev[row, unit]
        shown = np.tanh(f * old + i * g)
        total = dc[row, unit] + dh[row, unit] * o * (1 - shown**2)
        out["c_prev"][row, unit] = total * f
        da = total * g * i * (1 - i), total * old * f * (1 - f), total * i * (1 - g * g), dh[row, unit] * shown * o * (1 - o)
        for k, d in zip(columns, da):
            out["b"][k] += d
            out["w_x"][:, k] += d * x[row]
            out["w_h"][:, k] += d * h_prev[row]
            out["x"][row] += d * weights["w_x"][:, k]
            out["h_prev"][row] += d * weights["w_h"][:, k]
    return out
  - "import numpy as np\n": "import numpy as np\n\nfrom exercises.unit4_gates.lstm_step import lstm_step\n"
    "np.tanh(f * c_prev + i * g)": np.tanh(lstm_step(x, h_prev, c_prev, weights)[1])
    "x.T @ da": sum(np.outer(row, d) for row, d in zip(x, da))
