mistakes:
  input-dim-off-by-one:
    - {"(vocab_size, dim)(": "(vocab_size + 1, dim)("}
    - {"(vocab_size, dim)(": "(vocab_size - 1, dim)("}
  dims-swapped:
    - {"(vocab_size, dim)(": "(dim, vocab_size)("}
  extra-axis:
    - {"shape=()": "shape=(1,)"}
respelled:
  input-dim-off-by-one:
    - return keras.Sequential([keras.Input(()), keras.layers.Embedding(input_dim=1 + vocab_size, output_dim=dim)])
    - "m = keras.Sequential([keras.layers.Embedding(max(range(vocab_size)), dim)])\nm.build((None,))\nreturn m"
  dims-swapped:
    - return keras.Sequential([keras.Input(()), keras.layers.Embedding(output_dim=vocab_size, input_dim=dim)])
    - "m = keras.Sequential([keras.layers.Embedding(dim, vocab_size)])\nm.build((None,))\nreturn m"
  input-per-token:
    - {"shape=()": "shape=(vocab_size,)"}
  not-built:
    - return keras.Sequential([keras.layers.Embedding(vocab_size, dim)])
    - "m = keras.Sequential()\nm.add(keras.layers.Embedding(vocab_size, dim, input_length=1))\nreturn m"
  rejected-argument:
    - {"(vocab_size, dim)(": "(vocab_size, dim, batch_input_shape=(None,))("}
    - {"shape=()": "input_shape=()"}
  typed-in:
    - {"(vocab_size, dim)(": "(5, 2)("}
  no-return:
    - {"return keras": "keras"}
unlisted:
  - {"(vocab_size, dim)(": "(vocab_size, 2 * dim)("}
  - {"Model(ids, vectors)": "Model(ids, keras.layers.Activation('tanh')(vectors))"}
correct:
  - "from tensorflow import keras\nreturn keras.Sequential([keras.Input(shape=()), keras.layers.Embedding(vocab_size, dim, input_length=1)])"
  - "model = keras.Sequential([keras.layers.Embedding(input_dim=vocab_size, output_dim=dim)])\nmodel.build((None,))\nreturn model"
  - |
    import tensorflow as tf
    ids = tf.keras.Input((1,), dtype="int64")
    return tf.keras.Model(ids, tf.keras.layers.Flatten()(tf.keras.layers.Embedding(vocab_size, dim)(ids)))
equivalent:
  "build_embedding: ids = keras.Input(shape=())": The Embedding layer casts float ids to integers.
