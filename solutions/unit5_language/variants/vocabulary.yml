mistakes:
  repeats-kept:
    - return sorted(text)
  text-cleaned:
    - {"set(text)": "set(text.lower())"}
    - {"set(text)": "set(text.strip()) - {'\\n'}"}
    - {"set(text)": "set(''.join(text.split()))"}
    - {"set(text)": "set(filter(str.isalpha, text))"}
  vocab-reordered:
    - {"enumerate(vocab)": "enumerate(sorted(vocab))"}
    - {"enumerate(vocab)": "enumerate(vocabulary(text))"}
  unknown-accepted:
    - {"position[character] for": "position.get(character, 0) for"}
    - {"position[character] for": "position.get(character, -1) for"}
    - {"in text]": "in text if character in position]"}
  not-joined:
    - decode_ids: return [vocab[i] for i in ids]
respelled:
  not-sorted:
    - return list(dict.fromkeys(text))
    - return sorted(set(text), key=text.count)
  text-cleaned:
    - return sorted({c.lower() for c in text})
  unknown-accepted:
    - encode_text: return np.array(["".join(vocab).find(c) for c in text])
  float-ids:
    - encode_text: "ids = np.zeros(len(text))\nfor i, c in enumerate(text):\n    ids[i] = vocab.index(c)\nreturn ids"
  not-joined:
    - decode_ids: return np.array(vocab)[ids]
  typed-in:
    - {vocabulary: "return [' ', 'b', 'e', 'o', 't']", encode_text: "return np.array([2, 0, 2])", decode_ids: "return 'bob'"}
unlisted:
  - {'"".join': '" ".join'}
  - {"enumerate(vocab)": "enumerate(vocab, 1)"}
  - {"in text])": "in text]).astype(np.uint8)"}
correct:
  - vocabulary: return [chr(code) for code in np.unique([ord(c) for c in text])]
    encode_text: return np.array([vocab.index(c) for c in text], dtype=np.int32)
  - encode_text: return np.fromiter(map(vocab.index, text), np.uint16)
    decode_ids: return "".join(np.array(vocab)[np.asarray(ids)])
  - vocabulary: "seen = []\nfor c in text:\n    if c not in seen:\n        seen.append(c)\nseen.sort()\nreturn seen"
    decode_ids: "text = ''\nfor i in ids:\n    text += vocab[int(i)]\nreturn text"
