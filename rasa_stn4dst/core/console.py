"""Messages and progress go to standard error, so that standard output holds only results."""

from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn

# No markup: square brackets in a user's text are text.
console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
results = Console(markup=False, highlight=False, emoji=False)


def progress_bar(*, visible: bool = True) -> Progress:
    columns = (*Progress.get_default_columns(), TimeElapsedColumn())
    return Progress(
        *columns,
        console=console,
        disable=not visible,
        refresh_per_second=2,
        redirect_stdout=False,
    )
