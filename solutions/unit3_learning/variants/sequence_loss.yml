mistakes:
  softmax-twice:
    - {"cross_entropy(logits,": "cross_entropy(np.exp(logits) / np.exp(logits).sum(1, keepdims=True),"}
    - {"    return cross": "    logits = np.exp(logits) / np.exp(logits).sum(1, keepdims=True)\n    return cross"}
  h0-ignored:
    - {"h = h0": "h = np.zeros_like(h0)"}
  state-not-carried:
    - {"+ h @": "+ h0 @"}
  h0-included:
    - {"targets), states,": "targets), np.vstack([h0, states]),"}
  no-bias:
    - {' + weights["b_h"]': ""}
    - {' + weights["b_y"]': ""}
  sum-for-mean:
    - {"targets), states": "targets) * len(xs), states"}
  divided-twice:
    - {"targets), states": "targets) / len(xs), states"}
respelled:
  softmax-twice:
    - {"cross_entropy(logits,": "cross_entropy(np.exp(logits - np.logaddexp.reduce(logits, axis=1)[:, None]),"}
    - {"cross_entropy(logits, targets)": "np.mean([cross_entropy(np.exp([z]) / np.exp(z).sum(), np.array([k])) for z, k in zip(logits, targets)])"}
  sum-for-mean:
    - {"cross_entropy(logits, targets)": "sum(cross_entropy(logits[t : t + 1], targets[t : t + 1]) for t in range(len(xs)))"}
    - {"cross_entropy(logits, targets)": "(np.log(np.exp(logits).sum(1)) - logits[range(len(xs)), targets]).sum()"}
  state-not-carried:
    - |
      states = np.tanh(xs @ weights["w_xh"] + h0 @ weights["w_hh"] + weights["b_h"])
      logits = states @ weights["w_hy"] + weights["b_y"]
      return cross_entropy(logits, targets), states, logits
  weights-by-order:
    - {"    rows = []": "    weights = dict(zip(['w_xh', 'w_hh', 'b_h', 'w_hy', 'b_y'], weights.values()))\n    rows = []"}
unlisted:
  - {"np.tanh": "np.sin"}
  - {"cross_entropy(logits, targets)": "cross_entropy(logits[-1:], targets[-1:])"}
correct:
  - |
    w = {name: array.astype(np.float32) for name, array in weights.items()}
    states = np.empty((len(xs), len(h0)), np.float32)
    for t, a in enumerate(xs.astype(np.float32) @ w["w_xh"] + w["b_h"]):
        states[t] = np.tanh(a + (states[t - 1] if t else h0) @ w["w_hh"])
    logits = states @ w["w_hy"] + w["b_y"]
    return cross_entropy(logits, targets), states, logits
  - |
    hs, zs, loss = [h0], [], 0
    for x, k in zip(xs, targets):
        hs.append(np.tanh(weights["w_xh"].T @ x + weights["w_hh"].T @ hs[-1] + weights["b_h"]))
        zs.append(weights["w_hy"].T @ hs[-1] + weights["b_y"])
        loss += cross_entropy(zs[-1][None], np.array([k]))
    return [loss / len(xs), np.stack(hs[1:]), np.stack(zs)]
  - |
    from exercises.unit1_hello.readout import readout
    from exercises.unit1_hello.rnn_forward import rnn_forward
    states = rnn_forward(xs, h0, weights["w_xh"], weights["w_hh"], weights["b_h"])
    logits = readout(states, weights["w_hy"], weights["b_y"])
    return cross_entropy(logits, targets), states, logits
