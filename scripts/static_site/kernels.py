"""Compiles the Numba kernels to WebAssembly, as a Python extension module for Pyodide.

Numba writes LLVM's code for each entry point, with the types that `warm_up` calls it with.
LLVM then optimises that code for WebAssembly instead of this machine.
"""

import os
import pkgutil
import subprocess
import sys
from importlib import import_module
from importlib.metadata import version
from pathlib import Path
from typing import Any
from unittest.mock import patch

from static_site import downloads
from static_site.cache import ROOT, cached, key_of

PHYSICS = ROOT / "src/polarity/physics"
MODULE = "_compiled"
TRIPLE = "wasm32-unknown-emscripten"
# Safari 16.4 has them all.
FEATURES = "+simd128,+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"


def compiled_kernels() -> bytes:
    here = Path(__file__)
    # The code that calls a kernel decides the types that it is compiled for.
    sources = [*sorted(PHYSICS.rglob("*.py")), here, here.with_name("extension.py")]
    tools = [version("numba"), downloads.PINS["ziglang"]]

    def make(library: Path) -> None:
        # Optimising for this machine would build its 64-bit pointers into the code.
        environment = os.environ | {"NUMBA_OPT": "0"}
        command = [sys.executable, "-m", __name__, str(library)]
        if subprocess.run(command, cwd=here.parents[1], env=environment, check=False).returncode:
            raise SystemExit("The kernels could not be compiled to WebAssembly")

    return cached("kernels", key_of(*sources, *tools), make).read_bytes()


def _entry_points() -> dict[str, Any]:
    """What Numba compiled for each, by its full name."""
    found: list[Any] = []
    with patch("polarity.physics.kernels.cache.keep_in", lambda _, each: found.append(each)):
        for module in pkgutil.iter_modules([str(PHYSICS / "kernels")]):
            import_module(f"polarity.physics.kernels.{module.name}")
    from polarity.physics.disc_set import DiscSet
    from polarity.physics.warm_up import warm_up

    warm_up(DiscSet())
    return only_overloads(found)


def only_overloads(entry_points: list[Any]) -> dict[str, Any]:
    compiled = {}
    for each in entry_points:
        name = f"{each.__module__}.{each.__name__}"
        if len(each.overloads) != 1:
            sys.exit(
                f"The site cannot have the kernel {name}: physics/warm_up.py must call it with "
                f"one set of types, and called it with {len(each.overloads)}"
            )
        [compiled[name]] = each.overloads.values()
    return compiled


def _object_code() -> bytes:
    import llvmlite.binding as llvm

    from static_site.extension import extension_module

    entry_points = _entry_points()
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        features=FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    texts = [str(extension_module(MODULE, entry_points))]
    texts += [each.library.get_llvm_str() for each in entry_points.values()]
    whole, *parts = modules = [llvm.parse_assembly(text) for text in texts]
    for module in modules:
        module.triple, module.data_layout = TRIPLE, str(machine.target_data)
    for part in parts:
        whole.link_in(part)
    for value in [*whole.functions, *whole.global_variables]:
        if not value.is_declaration and not value.name.startswith((f"PyInit_{MODULE}", "llvm.")):
            value.linkage = "internal"
    whole.verify()
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    tuning.loop_vectorization = tuning.slp_vectorization = True
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(whole, passes)
    check_needs(whole)
    return bytes(machine.emit_object(whole))


def check_needs(module: Any) -> None:
    """The linker leaves what is missing to Pyodide, which would fail only in the middle of play."""
    missing = [
        value.name
        for value in [*module.functions, *module.global_variables]
        if value.name.lstrip("_").startswith(("numba", "NRT", "ZN"))
        and (value.is_declaration or "dynamic.globals" in value.name)
    ]
    if missing:
        sys.exit(f"A kernel needs Numba's own library, which the site does not have: {missing}")


def _compile(library: Path) -> None:
    (code := library.with_suffix(".o")).write_bytes(_object_code())
    options = ["--experimental-pic", "-shared", "--unresolved-symbols=import-dynamic"]
    options += ["--strip-all", f"--export=PyInit_{MODULE}"]
    subprocess.run([*downloads.linker(), *options, "-o", library, code], check=True)


if __name__ == "__main__":
    _compile(Path(sys.argv[1]))
