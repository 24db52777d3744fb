# Answers of mixed quality for the class that `course demo` makes up. It turns these questions on in its copy.
questions:
  why_shift:
    - |
      Subtract $c$ from every logit. Then

      $$\frac{e^{z_i - c}}{\sum_j e^{z_j - c}} = \frac{e^{-c}\,e^{z_i}}{e^{-c} \sum_j e^{z_j}} = \frac{e^{z_i}}{\sum_j e^{z_j}}$$

      With $c = \max_j z_j$ no exponent is above 0, so nothing **overflows**, and one term is exactly 1.
      With the whole array's maximum, a row far below it underflows to `0 / 0`.
    - |
      Because $e^{z - c} = e^z e^{-c}$, the same factor is on the top and the bottom, and it cancels.

      We subtract the maximum because `np.exp(1000)` is `inf`.
    - It makes the numbers smaller, so the computer can handle them. Each row is separate.
    - |
      1. $e^{-c}$ cancels from $e^{z_i - c} / \sum_j e^{z_j - c}$.
      2. The largest exponent becomes 0, so there is no overflow.
      3. Take the rows `[1000, 999]` and `[-1000, -999]`. Subtracting 1000 from both turns the second into
         $0 / 0$.
    - Softmax depends only on the *differences* between logits. The whole array's maximum would work too.
    - |
      I tried it:

      ```python
      softmax(np.array([1.0, 2.0])) == softmax(np.array([101.0, 102.0]))
      ```

      and both were `True`. Without the shift I got `nan` for 1000, since the exponential overflows.
    - |
      Write $p_i = e^{z_i} / Z$. Shifting multiplies both $e^{z_i}$ and $Z$ by $e^{-c}$, so $p_i$ stays.
      A row whose logits are all far below the array's maximum would get $Z = 0$ in floating point.
    - The probabilities add up to 1 whatever we subtract, so they must be the same.
# The demo marks the first answers with these items of rubrics.yml (model-labelled), and leaves the rest to you.
ticks:
  why_shift: [[1, 2, 3], [1, 2], [], [1, 2, 3], []]
