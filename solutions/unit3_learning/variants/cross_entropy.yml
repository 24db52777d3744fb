mistakes:
  softmax-twice:
    - {"    shifted = logits": "    e = np.exp(logits - logits.max(1, keepdims=True))\n    logits = e / e.sum(1, keepdims=True)\n    shifted = logits"}
  log-of-zero:
    - {"shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))": "np.log(np.exp(shifted) / np.exp(shifted).sum(axis=1, keepdims=True))"}
  sum-for-mean:
    - {".mean()": ".sum()"}
  mean-over-vocabulary:
    - {".mean()": ".sum() / logits.size"}
    - {".mean()": ".sum() / logits.shape[1]"}
  no-minus:
    - {"-picked": "picked"}
  no-softmax:
    - return -np.log(logits[np.arange(len(targets)), targets]).mean()
    - return -logits[np.arange(len(targets)), targets].mean()
  no-shift:
    - {" - logits.max(axis=1, keepdims=True)": ""}
    - {"max(axis=1, keepdims=True)": "max()"}
    - "p = np.exp(logits) / np.exp(logits).sum(1, keepdims=True)\nreturn -np.log(p[np.arange(len(p)), targets]).mean()"
    - "e = np.exp(logits - logits.max())\nreturn -np.log(e[np.arange(len(e)), targets] / e.sum(1)).mean()"
  no-keepdims:
    - {", keepdims=True": ""}
    - {"sum(axis=1, keepdims=True)": "sum(axis=1)"}
    - {"max(axis=1, keepdims=True)": "max(axis=1)"}
  whole-columns:
    - {"np.arange(len(targets)), targets": ":, targets"}
    - {"np.arange(len(targets)), targets": "targets"}
  other-base:
    - {".mean()": ".mean() / np.log(2)"}
    - {".mean()": ".mean() / np.log(10)"}
  rounded:
    - {"-picked.mean()": "-picked.mean().round(3)"}
    - {"-picked.mean()": "-picked.mean().round(4)"}
respelled:
  softmax-twice:
    - |
      def softmax(z):
          e = np.exp(z - z.max(-1)[:, None])
          return e / e.sum(-1)[:, None]
      return -np.mean(np.log(softmax(softmax(logits))[range(len(targets)), targets]))
    - |
      probs = np.exp(logits - np.logaddexp.reduce(logits, axis=1)[:, None])
      return sum(np.log(np.exp(p).sum()) - p[k] for p, k in zip(probs, targets)) / len(probs)
  log-of-zero:
    - |
      losses = []
      for row, k in zip(logits, targets):
          e = np.exp(row - row.max())
          losses.append(-np.log(e[k] / e.sum()))
      return np.mean(losses)
    - |
      e = np.exp(logits - logits.max(1)[:, None])
      p = e / e.sum(1)[:, None]
      return -(np.eye(p.shape[1])[targets] * np.log(p)).sum() / len(p)
    - |
      import math
      rows = [[math.exp(z - max(row)) for z in row] for row in logits]
      return -sum(math.log(row[k] / sum(row)) for row, k in zip(rows, targets)) / len(rows)
  probability-clipped:
    - "e = np.exp(logits - logits.max(1)[:, None])\nreturn -np.log(e[range(len(e)), targets] / e.sum(1) + 1e-12).mean()"
    - {"-picked.mean()": "-np.log(np.clip(np.exp(picked), 1e-7, 1)).mean()"}
  sum-for-mean:
    - return sum(np.logaddexp.reduce(row) - row[k] for row, k in zip(logits, targets))
    - "e = np.exp(logits - logits.max(1)[:, None])\nreturn -np.log(e[range(len(e)), targets] / e.sum(1)).sum()"
  mean-over-vocabulary:
    - {"-picked.mean()": "-np.mean(np.eye(logits.shape[1])[targets] * log_probs)"}
  no-shift:
    - return np.mean(np.log(np.exp(logits).sum(1)) - logits[range(len(logits)), targets])
    - "import math\nreturn np.mean([math.log(sum(map(math.exp, row))) - row[k] for row, k in zip(logits, targets)])"
  changed-arguments:
    - {"shifted = logits - logits.max(axis=1, keepdims=True)": "logits -= logits.max(axis=1, keepdims=True)\n    shifted = logits"}
  forbidden:
    - "from scipy.special import log_softmax\nreturn -log_softmax(logits, 1)[range(len(targets)), targets].mean()"
  typed-in:
    - return 500.347
unlisted:
  - {"-picked.mean()": "-picked.min()"}
  - {"-picked.mean()": "1 - np.exp(picked).mean()"}
  - {"float(-picked.mean())": "-picked"}
correct:
  - return np.mean(np.logaddexp.reduce(logits, axis=1) - np.take_along_axis(logits, targets[:, None], 1)[:, 0])
  - |
    z = logits.astype(np.float32)
    top = z.max(-1)
    return np.mean(top + np.log(np.exp(z - top[:, None]).sum(-1)) - (z * np.eye(z.shape[1], dtype="f")[targets]).sum(-1))
  - |
    import math
    total = 0
    for row, k in zip(logits.tolist(), targets):
        top = max(row)
        total += math.log(sum(math.exp(z - top) for z in row)) + top - row[k]
    return total / len(targets)
