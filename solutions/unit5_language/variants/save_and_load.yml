mistakes:
  vocab-reordered:
    - {"json.dumps(vocab)": "json.dumps(sorted(vocab))"}
  names-mixed-up:
    - {"table, w_xh, w_hh, b_h,": "table, w_hh, w_xh, b_h,"}
    - {"b_h, w_hy, b_y =": "w_hy, b_h, b_y ="}
  transposed:
    - {": w_hh,": ": w_hh.T,"}
    - {"= model.get_weights()": "= (w.T if i else w for i, w in enumerate(model.get_weights()))"}
respelled:
  file-names:
    - {"model.weights.h5": "model.h5"}
    - {"model.weights.h5": "rnn.weights.h5"}
  weights-not-loaded:
    - {'model.load_weights(folder / "model.weights.h5")': "pass"}
  appended:
    - {'(folder / "vocab.json").write_text(json.dumps(vocab))': "with open(folder / 'vocab.json', 'a') as file:\n        json.dump(vocab, file)"}
unlisted:
  - {"hidden_size, batch_size)": "hidden_size, 2)"}
  - {"return model, vocab": "return model"}
correct:
  - save_language_model: |
      import os
      with open(os.path.join(folder, "vocab.json"), "w", encoding="utf-8") as file:
          json.dump(vocab, file, ensure_ascii=False, indent=1)
      model.save_weights(f"{folder}/model.weights.h5")
    ".read_text()": ".read_text(encoding='utf-8')"
  - language_weights: return dict(zip("table w_xh w_hh b_h w_hy b_y".split(), (w.numpy().astype(float) for w in model.weights)))
  - language_weights: |
      embedding, rnn, dense = (layer for layer in model.layers if layer.weights)
      found = {"b_y": dense.bias, "w_hy": dense.kernel, "table": embedding.embeddings}
      found |= {"w_xh": rnn.cell.kernel, "w_hh": rnn.cell.recurrent_kernel, "b_h": rnn.cell.bias}
      return {name: np.array(value) for name, value in found.items()}
