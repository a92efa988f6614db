"""How kernels are compiled."""

from typing import Any

from numba import extending, njit

from tutor_app.estimator.kernel_cache import cached_kernel

# No kernel allocates, so reference counting (`_nrt`) would only slow the calls between them.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_INNER: dict[str, Any] = _OPTIONS | {"no_cpython_wrapper": True}

kernel = cached_kernel(**_OPTIONS)
helper = njit(**_INNER)
inlined = njit(forceinline=True, **_INNER)
intrinsic: Any = extending.intrinsic  # its stub shows the definition's signature, not the call's
