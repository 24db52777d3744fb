mistakes:
  width-from-tokens:
    - {"len(vocab)": "len(set(tokens))"}
    - {"len(vocab)": "len(tokens)"}
    - {"len(vocab)": "max([vocab.index(t) for t in tokens], default=-1) + 1"}
    - {"    rows = ": "    vocab = [v for v in vocab if v in list(tokens)]\n    rows = "}
    - {"    rows = ": "    vocab = sorted(set(tokens))\n    rows = "}
    - {"    rows = ": "    vocab = list(dict.fromkeys(tokens))\n    rows = "}
  vocab-reordered:
    - {"vocab.index": "sorted(vocab).index"}
  whole-columns:
    - {"rows[t, ": "rows[:, "}
  transposed:
    - {"return rows": "return rows.T"}
  unknown-zero-row:
    - return np.array([[token == v for v in vocab] for token in tokens], float).reshape(len(tokens), len(vocab))
respelled:
  width-from-tokens:
    - {"    rows = ": "    vocab = list(set(tokens))\n    rows = "}
    - |
      ids = [vocab.index(t) for t in tokens]
      return np.eye(max(ids) + 1)[ids]
    - |
      index = {t: i for i, t in enumerate(vocab)}
      return np.eye(len(set(tokens)))[[index[t] for t in tokens]]
  vocab-reordered:
    - {"vocab.index": "list(set(vocab)).index"}
    - |
      index = {t: i for i, t in enumerate(sorted(set(vocab)))}
      return np.eye(len(vocab), dtype=int)[[index[t] for t in tokens]]
    - |
      index = {t: i for i, t in enumerate(set(vocab))}
      return np.array([np.eye(len(vocab))[index[t]] for t in tokens])
  whole-columns:
    - |
      out = np.zeros((len(tokens), len(vocab)), dtype=int)
      out[:, [vocab.index(t) for t in tokens]] = 1
      return out
    - |
      row = np.zeros(len(vocab))
      rows = []
      for t in tokens:
          row[vocab.index(t)] = 1
          rows.append(row)
      return np.array(rows)
  transposed:
    - return np.eye(len(vocab))[:, [vocab.index(t) for t in tokens]]
    - return np.column_stack([np.eye(len(vocab))[vocab.index(t)] for t in tokens])
  unknown-zero-row:
    - {"        rows[t": "        if token in vocab:\n            rows[t"}
    - return np.array([[int(t == v) for v in vocab] for t in tokens])
  no-tokens:
    - return np.array([np.eye(len(vocab))[vocab.index(t)] for t in tokens])
    - return np.stack([np.eye(len(vocab))[vocab.index(t)] for t in tokens])
    - return np.eye(len(vocab))[np.array([vocab.index(t) for t in tokens])]
  typed-in:
    - return np.array([[1, 0, 0, 0, 0], [0, 1, 0, 0, 0], [0, 0, 1, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 1, 0]])
    - return np.array([[0., 0., 1., 0.], [0., 1., 0., 0.]])
  raise-left-in:
    - {"return rows": "raise NotImplementedError"}
    - {"    rows = ": "    raise NotImplementedError()\n    rows = "}
  printed-not-returned:
    - {"return rows": "print(rows)"}
    - {"return rows": "return print('rows:', rows)"}
  no-return:
    - {"return rows": "rows"}
unlisted:
  - {"vocab.index(token)": "vocab.index(token.lower() if len(token) == 1 else token)"}
  - {"return rows": "return rows.squeeze()"}
  - {"vocab.index(token)": "vocab.index(token) - 1"}
  - {"] = 1": "] = t + 1"}
  - {"return rows": "return rows[::-1]"}
  - return np.array([vocab.index(t) for t in tokens])
  - return np.zeros((len(tokens), len(vocab)))
  - {"vocab.index(token)": "vocab.index(token) if token in vocab else -1"}
correct:
  - return np.eye(len(vocab), dtype=np.float32)[[vocab.index(t) for t in tokens]]
  - |
    index = {token: i for i, token in enumerate(vocab)}
    out = np.zeros((len(tokens), len(vocab)), dtype=np.uint8)
    out[np.arange(len(tokens)), np.array([index[t] for t in tokens], dtype=int)] = 1
    return out
  - |
    if unknown := set(tokens) - set(vocab):
        raise ValueError(f"unknown: {unknown}")
    return np.array([t == v for t in tokens for v in vocab], dtype=int).reshape(-1, len(vocab))
