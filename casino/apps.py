import numpy  # noqa: F401 (threadpoolctl can limit only a library that is already loaded.)
from django.apps import AppConfig
from threadpoolctl import threadpool_limits


class CasinoConfig(AppConfig):
    name = "casino"

    def ready(self) -> None:
        # The solver's matrices are small. On shared cores, more threads only wait for each other.
        threadpool_limits(1, user_api="blas")
