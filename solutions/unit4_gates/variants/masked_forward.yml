mistakes:
  mask-ignored:
    - {"np.where(real, h_new, h), np.where(real, c_new, c)": "h_new, c_new"}
  state-zeroed:
    - {"h_new, h)": "h_new, 0)", "c_new, c)": "c_new, 0)"}
    - {"h_new, h)": "h_new, 0)"}
    - {"h_new, h)": "h_new, 0)", "np.where(real, c_new, c)": "c_new"}
    - {"c_new, c)": "c_new, 0)"}
  output-zeroed:
    - {"append(h)": "append(h * real)", "append(c)": "append(c * real)"}
    - {"append(h)": "append(h * real)"}
  one-state-held:
    - {"np.where(real, c_new, c)": "c_new"}
    - {"np.where(real, h_new, h)": "h_new"}
  input-zeroed:
    - {"np.where(real, h_new, h), np.where(real, c_new, c)": "h_new, c_new", "xs[:, t]": "xs[:, t] * real"}
  mask-inverted:
    - {"= mask[": "= ~mask["}
  mask-axis:
    - {"t, None]": "t]"}
  padding-at-end-only:
    - {"mask[:, t, None]": "mask.sum(axis=1, keepdims=True) > t"}
    - {"mask[:, t, None]": "mask[:, : t + 1].all(axis=1, keepdims=True)"}
  start-ignored:
    - {"= h0, c0": "= 0 * h0, 0 * c0"}
    - {"= h0, c0": "= h0, 0 * c0"}
  state-not-carried:
    - {"h, c, weights": "h0, c0, weights"}
    - {"h, c, weights": "h, c0, weights"}
  time-first:
    - {", axis=1": ""}
  state-restarted:
    - {"h_new, h)": "h_new, h0)", "c_new, c)": "c_new, c0)"}
  last-state-everywhere:
    - {"append(h)": "append(h)\n        hs = [h] * len(hs)", "append(c)": "append(c)\n        cs = [c] * len(cs)"}
  reshaped:
    - {"np.stack(hs, axis=1), np.stack(cs, axis=1)": "np.reshape(hs, (*mask.shape, -1)), np.reshape(cs, (*mask.shape, -1))"}
respelled:
  state-zeroed:
    - |
      hs, cs = np.zeros((2, *mask.shape, h0.shape[1]))
      for t in range(mask.shape[1]):
          rows = mask[:, t]
          h, c = (hs[:, t - 1], cs[:, t - 1]) if t else (h0, c0)
          hs[rows, t], cs[rows, t] = step(xs[rows, t], h[rows], c[rows], weights)
      return hs, cs
    - |
      states = [(h0, c0)]
      for x, m in zip(xs.swapaxes(0, 1), mask.T):
          states.append([each * m.reshape(-1, 1) for each in step(x, *states[-1], weights)])
      return tuple(np.transpose(states[1:], (1, 2, 0, 3)))
  one-state-held:
    - {"np.where(real, h_new, h), np.where(real, c_new, c)": "real * h_new + (1 - real) * h, c_new"}
  mask-axis:
    - {"mask[:, t, None]": "mask.T[t]", "np.where(real, h_new, h), np.where(real, c_new, c)": "real * h_new + ~real * h, real * c_new + ~real * c"}
  step-not-used:
    - {"import numpy as np\n": "import numpy as np\n\nfrom exercises.unit4_gates.lstm_step import lstm_step\n", "= step(": "= lstm_step("}
  changed-arguments:
    - {"h, c = np.where(real, h_new, h), np.where(real, c_new, c)": "np.copyto(h, h_new, where=real)\n        np.copyto(c, c_new, where=real)", "append(h)": "append(h.copy())", "append(c)": "append(c.copy())"}
  no-batch-axis:
    - "hs, cs = np.zeros((2, *mask.shape, h0.shape[1]))\nfor b, (h, c) in enumerate(zip(h0, c0)):\n    for t, real in enumerate(mask[b]):\n        hs[b, t], cs[b, t] = h, c = step(xs[b, t], h, c, weights) if real else (h, c)\nreturn hs, cs"
unlisted:
  - {"mask[:, t, None]": "mask[:, t].any()"}
  - {"append(h)": "append(h_new)"}
correct:
  - |
    hs, cs = np.zeros((2, *mask.shape, h0.shape[1]), np.float32)
    h, c = h0.astype(np.float32), c0.astype(np.float32)
    for t, rows in enumerate(mask.T):
        h[rows], c[rows] = step(xs[rows, t], h[rows], c[rows], weights)
        hs[:, t], cs[:, t] = h, c
    return hs, cs
  - |
    hs, cs = [], []
    for row in range(len(xs)):
        h, c = h0[[row]], c0[[row]]
        for x, real in zip(xs[row], mask[row]):
            if real:
                h, c = step(x[None], h, c, weights)
            hs.append(h)
            cs.append(c)
    return [np.reshape(each, (*mask.shape, -1)) for each in (hs, cs)]
  - {"np.where(real, h_new, h), np.where(real, c_new, c)": "real * h_new + (1 - real) * h, c + real * (c_new - c)", "step(xs[:, t], h, c, weights)": "step(x=xs[:, t], h_prev=h, c_prev=c, weights=weights)"}
  - {"np.stack(hs, axis=1), np.stack(cs, axis=1)": "np.swapaxes([hs, cs], 1, 2)"}
