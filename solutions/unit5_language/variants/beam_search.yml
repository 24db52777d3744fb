mistakes:
  probabilities-added:
    - {"np.log(next_probs(prompt + ids))": "next_probs(prompt + ids)"}
    - {"np.log(next_probs(prompt + ids))": "next_probs(prompt + ids)", "([], 0.0)": "([], 1.0)"}
    - {"np.log(next_probs(prompt + ids))": "next_probs(prompt + ids)", "return beam[0]": "return beam[0][0], np.log(beam[0][1])"}
  score-not-log:
    - {"np.log(next_probs(prompt + ids))": "next_probs(prompt + ids)", "([], 0.0)": "([], 1.0)", "score + gain": "score * gain"}
    - {"np.log(next_probs(prompt + ids))": "next_probs(prompt + ids)", "([], 0.0)": "([], 1.0)", "score + gain": "score * gain", "return beam[0]": "return beam[0][0], np.log(beam[0][1])"}
  score-not-carried:
    - {"score + gain": "gain"}
  greedy:
    - {"[:width]": "[:1]"}
    - {".tolist())": ".tolist())\n            if not ids or token == next_probs(prompt + ids).argmax()"}
  too-wide:
    - {"[:width]": "[: width + 1]"}
  worst-kept:
    - {", reverse=True": ""}
  prompt-included:
    - {"return beam[0]": "return prompt + beam[0][0], beam[0][1]"}
  history-lost:
    - {"prompt + ids": "(prompt + ids)[-1:]"}
    - {"prompt + ids": "ids or prompt"}
    - {"prompt + ids": "prompt"}
  score-negated:
    - {"return beam[0]": "return beam[0][0], -beam[0][1]"}
respelled:
  probabilities-added:
    - |
      import heapq
      beam = [(0, prompt)]
      for _ in range(length):
          beam = heapq.nlargest(width, ((s + p, seq + [i]) for s, seq in beam for i, p in enumerate(next_probs(seq))))
      return beam[0][1][len(prompt):], beam[0][0]
    - |
      seqs, scores = [[]], np.zeros(1)
      for _ in range(length):
          total = scores[:, None] + np.array([next_probs(prompt + seq) for seq in seqs])
          rows, tokens = np.unravel_index(np.argsort(-total, axis=None)[:width], total.shape)
          seqs, scores = [seqs[r] + [t] for r, t in zip(rows, tokens)], total[rows, tokens]
      return seqs[0], scores[0]
  greedy:
    - |
      ids, score = [], 0
      for _ in range(length):
          p = next_probs(prompt + ids)
          ids, score = ids + [p.argmax()], score + np.log(p.max())
      return ids, score
    - {"[([], 0.0)]": "[([], 0.0)] * width"}
  typed-in:
    - return [2, 2], -1.0217
unlisted:
  - {"range(length)": "range(length + 1)"}
  - {"np.log(": "np.log2("}
  - {"return beam[0]": "return beam[0][0], beam[0][1] / length"}
correct:
  - |
    import heapq, math
    beam = [(0, tuple(prompt))]
    for _ in range(length):
        beam = heapq.nsmallest(width, ((s - math.log(p), (*seq, i)) for s, seq in beam for i, p in enumerate(next_probs(list(seq)))))
    return list(beam[0][1][len(prompt):]), -beam[0][0]
  - |
    seqs, scores = [[]], np.zeros(1, np.float32)
    for _ in range(length):
        total = scores[:, None] + np.log(np.array([next_probs(prompt + seq) for seq in seqs], np.float32))
        rows, tokens = np.unravel_index(np.argsort(-total, axis=None)[:width], total.shape)
        seqs, scores = [seqs[r] + [t] for r, t in zip(rows, tokens)], total[rows, tokens]
    return seqs[0], scores[0]
  - |
    beam = [([], 0.0)]
    for _ in range(length):
        found = []
        for ids, score in beam:
            p = next_probs(prompt + ids)
            for token in np.argsort(p)[::-1][:width]:
                found.append((ids + [int(token)], score + np.log(p[token] + 1e-12)))
        found.sort(key=lambda pair: pair[1])
        beam = found[-width:]
    return beam[-1]
