mistakes:
  columns-taken:
    - return table[:, ids]
    - return table.T[ids]
  repeats-lost:
    - {"np.add.at(d_table, ids, d_xs)": "d_table[ids] += d_xs"}
  repeats-averaged:
    - {"return d_table": "return d_table / np.maximum(np.bincount(ids.ravel(), minlength=vocab_size), 1)[:, None]"}
  rows-from-ids:
    - {"(vocab_size, d_xs": "(ids.max() + 1, d_xs"}
respelled:
  repeats-lost:
    - {"np.add.at(d_table, ids, d_xs)": "for place in np.ndindex(ids.shape):\n        d_table[ids[place]] = d_xs[place]"}
    - {"np.add.at(d_table, ids, d_xs)": "d_table[ids.ravel()] = d_xs.reshape(ids.size, -1)"}
  one-sequence-only:
    - embed_backward: return np.eye(vocab_size)[ids].T @ d_xs
    - {"np.add.at(d_table, ids, d_xs)": "for i, d in zip(ids, d_xs):\n        d_table[i] += d"}
  typed-in:
    - {embed: "return np.array([[0.5, 0.6], [0.1, 0.2]])", embed_backward: "return np.array([[3.0, 4], [0, 0], [6, 8]])"}
unlisted:
  - return table[ids - 1]
  - {"np.add.at": "np.subtract.at"}
  - {"return d_table": "return d_table.T"}
correct:
  - embed: return np.eye(len(table))[ids] @ table
    embed_backward: return np.eye(vocab_size)[ids.ravel()].T @ d_xs.reshape(ids.size, -1)
  - embed: return np.take(table, ids, axis=0).astype(np.float32)
    embed_backward: return np.array([d_xs[ids == v].sum(axis=0) for v in range(vocab_size)], np.float32)
  - {"np.add.at(d_table, ids, d_xs)": "for *place, d in np.ndindex(d_xs.shape):\n        d_table[ids[tuple(place)], d] += d_xs[(*place, d)]"}
