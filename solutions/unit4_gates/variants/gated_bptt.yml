mistakes:
  dc-not-carried:
    - {"dc * real": "dc * 0"}
    - {"        dc = np.where(real, grads[\"c_prev\"], dc)\n": ""}
  dh-not-carried:
    - {"dh + dhs[:, t]": "dhs[:, t]"}
  last-output-only:
    - {"dh + dhs[:, t]": "dh + dhs[:, t] * (t == xs.shape[1] - 1)"}
  overwritten:
    - {"] += grads": "] = grads"}
  averaged:
    - {"+= grads[name]": "+= grads[name] / xs.shape[1]"}
    - {"+= grads[name]": "+= grads[name] / len(xs)"}
    - {"+= grads[name]": "+= grads[name] / mask.size"}
  previous-state:
    - {"(hs[:, t - 1], cs[:, t - 1]) if t else (h0, c0)": "hs[:, t], cs[:, t]"}
    - {" if t else (h0, c0)": ""}
    - {"else (h0, c0)": "else (0 * h0, 0 * c0)"}
    - {"xs[:, t], h_prev, c_prev": "xs[:, t], h_prev, cs[:, t]"}
  forwards-in-time:
    - {"reversed(": "("}
  mask-ignored:
    - {"mask[:, t, None]": "True"}
  gradient-zeroed:
    - {"\"], dh)": "\"], 0)", "\"], dc)": "\"], 0)"}
    - {"\"], dc)": "\"], 0)"}
    - {"\"], dh)": "\"], 0)"}
  padding-reaches-weights:
    - {" * real": ""}
    - {"dc * real": "dc"}
  masked-dhs-dropped:
    - {"dh + dhs[:, t]": "dh + dhs[:, t] * real"}
  lstm-shapes:
    - {"np.zeros_like(weights[name])": "np.zeros((*weights[name].shape[:-1], 4 * h0.shape[1]))"}
  mask-axis:
    - {"t, None]": "t]"}
  first-step-skipped:
    - {"range(xs": "range(1, xs"}
  last-dhs-twice:
    - {"= np.zeros_like(h0)": "= dhs[:, -1]"}
  carry-added:
    - {"np.where(real, grads[\"h_prev\"], dh)": "dh + grads['h_prev']", "np.where(real, grads[\"c_prev\"], dc)": "dc + grads['c_prev']"}
respelled:
  dc-not-carried:
    - {"        dh = dh + dhs[:, t]": "        dh, dc = dh + dhs[:, t], np.zeros(c0.shape)"}
    - |
      before = np.concatenate([h0[:, None], hs], 1), np.concatenate([c0[:, None], cs], 1)
      steps, dh = [], 0
      for t in range(xs.shape[1] - 1, -1, -1):
          m, dh = mask[:, [t]].astype(float), dh + dhs[:, t]
          steps.insert(0, step_backward(m * dh, 0 * dh, xs[:, t], before[0][:, t], before[1][:, t], weights))
          dh = steps[0]["h_prev"] + (1 - m) * dh
      out = {name: sum(each[name] for each in steps) for name in weights}
      return dict(out, xs=np.stack([each["x"] for each in steps], 1), h0=dh, c0=steps[0]["c_prev"])
  gradient-zeroed:
    - {"np.where(real, grads[\"h_prev\"], dh)": "grads['h_prev']", "np.where(real, grads[\"c_prev\"], dc)": "grads['c_prev']"}
    - {"dh = dh + dhs[:, t]": "dh, dc = (dh + dhs[:, t]) * real, dc * real"}
  padding-reaches-weights:
    - {" * real": "", "= grads[\"x\"]": "= grads['x'] * real"}
  changed-arguments:
    - {"dh = dh + dhs[:, t]": "dhs[:, t] += dh\n        dh = dhs[:, t]"}
  no-batch-axis:
    - {"xs[:, t], h_prev": "xs[0, t], h_prev"}
unlisted:
  - {"dxs[:, t]": "dxs[:, -1 - t]"}
  - {"\"h0\": dh, \"c0\": dc": "\"h0\": dc, \"c0\": dh"}
  - {"dc * real": "(dc + dhs[:, t]) * real"}
correct:
  - |
    before = np.concatenate([h0[:, None], hs], 1), np.concatenate([c0[:, None], cs], 1)
    steps, dh, dc = [], 0, np.zeros(c0.shape, np.float32)
    for t in range(xs.shape[1] - 1, -1, -1):
        m, dh = mask[:, [t]].astype(np.float32), (dh + dhs[:, t]).astype(np.float32)
        found = step_backward(m * dh, m * dc, xs[:, t], before[0][:, t], before[1][:, t], weights)
        steps.insert(0, {name: each.astype(np.float32) for name, each in found.items()})
        dh, dc = steps[0]["h_prev"] + (1 - m) * dh, steps[0]["c_prev"] + (1 - m) * dc
    out = {name: sum(each[name] for each in steps) for name in weights}
    return dict(out, xs=np.stack([each["x"] for each in steps], 1), h0=dh, c0=dc)
  - |
    out = {name: np.zeros(a.shape) for name, a in dict(weights, xs=xs, h0=h0, c0=c0).items()}
    for row in range(len(xs)):
        dh, dc = np.zeros((2, 1, h0.shape[1]))
        for t in range(xs.shape[1])[::-1]:
            dh = dh + dhs[row, t]
            if mask[row, t]:
                h, c = (h0[row], c0[row]) if t == 0 else (hs[row, t - 1], cs[row, t - 1])
                found = step_backward(dh, dc, xs[row, t][None], h[None], c[None], weights)
                dh, dc, out["xs"][row, t] = found["h_prev"], found["c_prev"], found["x"][0]
                for name in weights:
                    out[name] += found[name]
        out["h0"][row], out["c0"][row] = dh[0], dc[0]
    return out
  - |
    out = {name: np.zeros(a.shape) for name, a in dict(weights, xs=xs, h0=h0, c0=c0).items()}
    dh, dc = out["h0"], out["c0"]
    for t in reversed(range(mask.shape[1])):
        dh += dhs[:, t]
        rows = mask[:, t]
        h, c = (hs[rows, t - 1], cs[rows, t - 1]) if t else (h0[rows], c0[rows])
        found = step_backward(dh[rows], dc[rows], xs[rows, t], h, c, weights)
        dh[rows], dc[rows], out["xs"][rows, t] = found["h_prev"], found["c_prev"], found["x"]
        for name in weights:
            out[name] += found[name]
    return out
equivalent:
  "gated_bptt: dxs = np.ones_like(xs)": The loop overwrites every entry.
