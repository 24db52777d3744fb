mistakes:
  state-not-carried:
    - {"h = states[:, -1]": "pass"}
  prompt-not-read:
    - {"encode_text(prompt,": "encode_text(prompt[-1],"}
    - {"encode_text(prompt,": "encode_text(prompt[0],"}
  not-fed-back:
    - {"unread = drawn[-1:]": "pass"}
    - {"unread = drawn[-1:]": "unread = unread[-1:]"}
  read-twice:
    - {"unread = drawn[-1:]": "unread = [*unread, drawn[-1]]"}
    - {"    drawn = []": "    drawn = []\n    h = language_forward(unread[None], h, weights)[1][:, -1]\n    unread = unread[-1:]"}
  first-position:
    - {"probs[0, -1]": "probs[0, 0]"}
  first-state:
    - {"h = states[:, -1]": "h = states[:, 0]"}
respelled:
  state-not-carried:
    - |
      ids, out = list(encode_text(prompt, vocab)), ""
      while len(out) < length:
          probs, _ = language_forward(np.array([ids]), np.zeros((1, weights["w_hh"].shape[0])), weights)
          ids = [sample_token(probs[0][-1], temperature, top_k, rng)]
          out += vocab[ids[0]]
      return out
  prompt-included:
    - {"return decode_ids": "return prompt + decode_ids"}
  always-argmax:
    - {"sample_token(probs[0, -1], temperature, top_k, rng)": "probs[0, -1].argmax()"}
    - {"temperature, top_k, rng))": "temperature, 1, rng))"}
  settings-ignored:
    - {"temperature, top_k, rng))": "1.0, top_k, rng))"}
  rng-ignored:
    - {"top_k, rng))": "top_k, np.random.default_rng()))"}
  typed-in:
    - return "baabaab"
  temperature-twice:
    - {"sample_token(probs[0, -1],": "sample_token((p := probs[0, -1] ** (1 / temperature)) / p.sum(),"}
unlisted:
  - {"np.zeros": "np.ones"}
  - {"range(length)": "range(length + 1)"}
  - {"decode_ids(drawn, vocab)": "drawn"}
correct:
  - |
    text = prompt
    for _ in range(length):
        probs, _ = language_forward(encode_text(text, vocab)[None], np.zeros((1, weights["b_h"].size)), weights)
        text += vocab[sample_token(probs[0, -1], temperature, top_k, rng)]
    return text[len(prompt):]
  - |
    w = {name: array.astype(np.float32) for name, array in weights.items()}
    h, text = np.zeros_like(w["b_h"]), list(prompt)
    for t in range(len(prompt) + length - 1):
        h = np.tanh(w["table"][vocab.index(text[t])] @ w["w_xh"] + h @ w["w_hh"] + w["b_h"])
        if t == len(text) - 1:
            z = h @ w["w_hy"] + w["b_y"]
            keep = np.argsort(-z)[:top_k]
            text.append(vocab[keep[np.argmax(z[keep] / temperature + rng.gumbel(size=len(keep)))]])
    return "".join(text[-length:])
  - |
    probs, states = language_forward(encode_text(prompt, vocab).reshape(1, -1), np.zeros((1, len(weights["w_hh"]))), weights)
    ids = np.empty(length, int)
    for i in range(length):
        ids[i] = sample_token(probs[0, -1], temperature, top_k, rng)
        probs, states = language_forward(ids[None, i : i + 1], states[:, -1, :], weights)
    return decode_ids(ids, vocab)
equivalent:
  "generate: drawn.append(sample_token(probs[-1, -1], temperature, top_k, rng))": The batch has one row.
  "generate: h = np.zeros((2, len(weights['b_h'])))": The one row of ids is broadcast to two equal rows, and only the first is used.
