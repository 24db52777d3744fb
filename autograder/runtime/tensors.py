"""A PyTorch tensor as a check sees it. A check that only compares values never imports PyTorch."""

import importlib.util
import sys
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray


class Tensor(np.ndarray[Any, Any]):
    """An array that is a tensor in the student's code and in the reference."""

    requires_grad = False
    grad: "Tensor | None" = None

    @classmethod
    def from_parts(cls, array: NDArray[Any], dtype: str, requires_grad: bool, grad: Any) -> Self:
        if not dtype.isalnum() or np.dtype(dtype).kind not in "biuf":
            raise ValueError("a tensor holds numbers")
        made = np.array(array, dtype).view(cls)
        made.requires_grad, made.grad = bool(requires_grad), grad
        return made

    @classmethod
    def copy_of(cls, tensor: Any) -> "Tensor":
        if isinstance(tensor, Tensor):
            return tensor
        is_odd_float = tensor.is_floating_point() and tensor.element_size() < 4  # NumPy has no bfloat16
        array = (tensor.float() if is_odd_float else tensor).numpy(force=True)
        grad = cls.copy_of(tensor.grad) if tensor.is_leaf and tensor.grad is not None else None
        return cls.from_parts(array, array.dtype.name, tensor.requires_grad, grad)

    def detach(self) -> "Tensor":
        return self.view()

    def cpu(self) -> Self:
        return self

    def numpy(self) -> NDArray[Any]:
        return np.asarray(self)

    def __getattr__(self, name: str) -> Any:
        """A method that only PyTorch has, such as `numel` or `dim`, works on the values."""
        if not name.startswith("_") and importlib.util.find_spec("torch"):
            method = getattr(as_torch(self, False), name, None)
            if (
                callable(method) and name != "backward" and not name.endswith("_")
            ):  # those would act on a copy
                return method
        raise AttributeError(f"a tensor that came back has no {name}. Use it through `student.run`")

    def __round__(self, digits: int | None = None) -> Any:
        return round(self.item(), digits)

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        """What is computed from it is NumPy's."""
        return np.asarray(array)[()]

    def __reduce_ex__(self, protocol: Any) -> tuple[Any, ...]:
        return as_torch, (np.asarray(self), self.requires_grad)

    def __deepcopy__(self, memo: Any) -> "Tensor":
        return self.from_parts(self, self.dtype.name, self.requires_grad, self.grad)

    @classmethod
    def __torch_function__(cls, function: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        """A check that does import PyTorch can pass this to its functions."""

        def real(value: Any) -> Any:
            if isinstance(value, list | tuple):
                return tuple(map(real, value))
            return as_torch(value, value.requires_grad) if isinstance(value, Tensor) else value

        return function(*real(args), **{name: real(value) for name, value in (kwargs or {}).items()})


def as_torch(array: NDArray[Any], requires_grad: bool) -> Any:
    import torch

    return torch.from_numpy(np.array(array)).requires_grad_(requires_grad)


def seed_torch() -> None:
    """PyTorch seeds itself anew in each process, so a new layer's weights would differ from run to run."""
    if torch := sys.modules.get("torch"):
        torch.default_generator.manual_seed(0)


def is_tensor(value: Any) -> bool:
    torch = sys.modules.get("torch")
    if torch and isinstance(value, torch.Tensor):
        return not value.is_complex() and value.layout == torch.strided
    return isinstance(value, Tensor)
