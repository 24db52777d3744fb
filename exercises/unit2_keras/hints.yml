embedding:
  hints:
    - A model needs to know its input's shape before it can make its weights. `keras.Input` tells it.
    - "`keras.Input`'s shape leaves out the batch axis. What is left of (B,) is the empty shape ()."
    - "`keras.layers.Embedding` takes the number of rows and then their length. Call it on the input, and wrap the two ends in `keras.Model`."
  mistakes:
    input-dim-off-by-one: Your table has one row too many or too few. `input_dim` is the number of tokens, and the ids run from 0 to one less than that.
    dims-swapped: You swapped the Embedding's two sizes. `input_dim` is how many tokens there are, and `output_dim` is how long each vector is.
    not-built: &not-built Your model is not built, so it has no weights yet. Start it with a `keras.Input`, which gives it the shape that it needs.
    input-per-token:
      says: Your input has the size of the vocabulary, as a one-hot vector would. An embedding takes one id for each example, whatever the vocabulary.
      error: (expected shape=|Expected shape )\(None, 4\)
    extra-axis: Your model puts an axis of length 1 into its output. One id for each example has the shape (), once the batch axis is left out.
    rejected-argument: &rejected
      says: You pass an argument that Keras 3 does not accept there. It may belong to another layer, or to Keras 2, which many tutorials were written for. The error names it; look it up on keras.io.
      error: Unrecognized keyword|unexpected keyword|not recognized|Unexpected keyword

build_rnn:
  hints:
    - There are three parts, in this order. An input, a recurrent layer, and a Dense layer.
    - "`keras.Input`'s shape leaves out the batch axis. A recurrent layer gives only its last state, unless you ask it for the whole sequence."
    - Dense acts on the last axis, so one Dense layer of V units serves every timestep. Its `activation` can be the softmax.
  mistakes:
    no-return-sequences:
      error: TimeDistributed.*at least 3 dimensions
      says: Your model predicts only after the last token. A recurrent layer keeps just its final state unless you set `return_sequences`.
    no-softmax: Your model gives logits. The Dense layer is linear by default, so it needs an activation to give probabilities.
    steps-vocab-swapped: Your input's shape has the steps and the vocabulary the wrong way round. Time comes first, then the one-hot vector. The worked example hides this, because both are 5.
    not-built: *not-built
    rejected-argument: *rejected

load_weights:
  hints:
    - Print `[w.shape for w in model.get_weights()]` for a model whose V and H differ, and match each shape to a name.
    - "`model.set_weights` takes a list in that same order. Keras uses row vectors as you did, so nothing needs to be transposed."
  mistakes:
    mapping-order:
      says: You hand the arrays over in the order in which the mapping holds them, or in alphabetical order. Keras wants its own order, so take each by its key.
      only_fails: [test_other_order]
    w_hh-transposed: You transpose `w_hh`. Keras multiplies row vectors from the left, just as your NumPy code does, so the weights go in as they are.
    biases-left-out:
      says: Not all five arrays reach the model. Keras counts the biases among a layer's weights too, each after its layer's matrices.
      error: length [34], but the layer was expecting 5|length 2, but the layer was expecting 3|length 1, but the layer was expecting 2

keras_predict:
  hints:
    - The model reads one-hot vectors, not tokens. You can use your `one_hot` from unit 1, or `keras.utils.to_categorical`.
    - Keras always works on a batch. One sequence is a batch of one, of shape (1, T, V), and so is the result.
    - Take the argmax along the vocabulary axis, and look each position up in `vocab`.
  mistakes:
    no-batch-axis:
      says: You give the model an array of shape (T, V), and it takes T for the size of the batch. One sequence is a batch of one, of shape (1, T, V).
      error: (found shape=|incompatible shape )\((?!1,)\w+, \d+\)
    ids-not-one-hot:
      says: You give the model token ids. This model has no embedding, so it reads a one-hot vector for each token.
      error: (found shape=|incompatible shape )\(1, \d+\)
    argmax-over-time: Your argmax runs along time, and finds each token's best timestep. With the batch axis in front, the vocabulary is the last axis.
    indices-not-tokens: You return positions in the vocabulary. Look each one up in `vocab` to get its token.
    rejected-argument: *rejected
