mistakes:
  shifted-backwards:
    - {"return inputs.transpose(1, 0, 2), targets.": "return targets.transpose(1, 0, 2), inputs."}
    - {"ids[1 : used + 1]": "np.roll(ids, 1)[:used]"}
  targets-wrapped:
    - {"ids[1 : used + 1]": "np.roll(ids[:used], -1)"}
    - {"ids[1 : used + 1]": "np.roll(inputs, -1, axis=-1)"}
    - {"ids[1 : used + 1]": "np.roll(inputs.reshape(batch_size, -1), -1, axis=1)"}
  rows-not-continued:
    - {"(batch_size, n_chunks, ": "(n_chunks, batch_size, ", ".transpose(1, 0, 2)": ""}
  streams-first:
    - {".transpose(1, 0, 2)": ""}
  gaps-between-streams:
    - |
      size = (len(ids) - 1) // batch_size
      n = size // n_steps
      cut = lambda a: np.stack(np.split(a[: size * batch_size].reshape(batch_size, size)[:, : n * n_steps], n, axis=1))
      return cut(ids), cut(ids[1:])
respelled:
  targets-not-shifted:
    - {"ids[1 : used + 1]": "ids[:used]"}
    - "n = (len(ids) - 1) // batch_size // n_steps\nx = np.stack(np.split(ids[: n * batch_size * n_steps].reshape(batch_size, -1), n, 1))\nreturn x, x.copy()"
    - "n = len(ids) // (batch_size * n_steps)\nx = [[ids[(b * n + i) * n_steps :][:n_steps] for b in range(batch_size)] for i in range(n)]\nreturn np.array(x), np.array(x)"
  rows-not-continued:
    - "size = batch_size * n_steps\nstarts = range(0, len(ids) - size, size)\nreturn [np.array([ids[s + k : s + k + size].reshape(batch_size, n_steps) for s in starts]) for k in (0, 1)]"
  no-room-for-target:
    - {"(len(ids) - 1)": "len(ids)"}
    - {"(len(ids) - 1)": "len(ids)", "ids[1 : used + 1]": "np.roll(ids, -1)[:used]"}
  float-ids:
    - {"    used = ": "    ids = ids + np.zeros(len(ids))\n    used = "}
  typed-in:
    - "x = np.array([[[0, 1, 2], [6, 7, 8]], [[3, 4, 5], [9, 10, 11]]])\nreturn x, x + 1"
unlisted:
  - {"ids[1 : used + 1]": "(ids[:used] + 1)"}
  - {"ids[:used]": "ids[-used - 1 : -1]", "ids[1 : used + 1]": "ids[-used:]"}
  - {"transpose(1, 0, 2)": "transpose(1, 2, 0)"}
correct:
  - |
    n = (len(ids) - 1) // batch_size // n_steps
    inputs, targets = np.zeros((2, n, batch_size, n_steps), np.int32)
    for i, b, t in np.ndindex(inputs.shape):
        place = (b * n + i) * n_steps + t
        inputs[i, b, t], targets[i, b, t] = ids[place], ids[place + 1]
    return inputs, targets
  - |
    n = len(ids[1:]) // (batch_size * n_steps)
    places = np.stack(np.hsplit(np.arange(n * batch_size * n_steps).reshape(batch_size, -1), n))
    return ids[places], ids[places + 1]
  - {"transpose(1, 0, 2)": "swapaxes(0, 1).copy()", "n_chunks, n_steps)": "-1, n_steps)"}
