"""How large things may be. docs/files.md lists the same numbers for users."""

from engine.core.errors import InputError

FILE_BYTES = 50_000_000
WORKBOOK_BYTES = 300_000_000  # unpacked
TABLE_LINES = 1_000_100
TABLE_COLUMNS = 10_000
TABLE_CELLS = 21_000_000
DOCUMENT_VALUES = 3_000_000
DIGITS = 24
EXPONENT = 30
INEXACT_EXPONENT = 400  # past any float
EXPRESSION_LENGTH = 100
EXPRESSION_EXPONENT = 10**12
FACTORS = 100_000  # of n! or C(n,k)
EXAMPLES = 10**14
COMPLEXITY = 10**9
FITTED_EXAMPLES = 5000
TREE_ATTRIBUTES = 256
COINS = 100_000
FLIPS = 100_000
SAMPLE_SIZE = 10_000
SAMPLES = 100_000
DRAWS = 100_000_000  # in all the samples of one experiment
STUMP_ROWS = 20_000
STUMP_COLUMNS = 200
STUMP_CELLS = 500_000
POINTS = 2000
COUNTED_HALF_PLANE_POINTS = 500
JUDGED_POLYGON_POINTS = 200
SINE_POINTS = 40
SINE_CHANGES = 200_000  # of the points' signs, in one period
TYPED_LENGTH = 200
TYPED_DEPTH = 20  # of brackets, signs and powers inside each other
TYPED_PARAMETERS = 6
TYPED_POWER = 64
SEARCHED_POINTS = 12  # for every labeling
SEARCHED_POINTS_FOR_ONE = 200
DIMENSIONS = 12
BITS = 20
ATTRIBUTES = 50
CORNERS = 30
CLAIM = 8
USUAL_PASSES = 1000
PASSES = 1_000_000
PERCEPTRON_POINTS = 100_000
PERCEPTRON_ROUNDS = 20_000_000
PERCEPTRON_PRODUCTS = 2_000_000_000
PERCEPTRON_SCORES = 20_000_000_000  # points × weights × updates, where each update looks at every point
PERCEPTRON_CELLS = 200_000  # points × coordinates, in the window
PERCEPTRON_RUNS = 10_000
USUAL_UPDATES = 10_000  # on a random mistake each time
UPDATES = 2_000_000
QUADRATIC_COORDINATES = 12
TARGET_EXAMPLES = 1000
TARGET_DRAWS = 10_000_000  # examples × runs
BIT_ATTRIBUTES = 1000
CLICKED_BITS = 20
RELEVANT_BITS = 10
TYPED_CELLS = 1024  # of a table that is shown as text
CLASS_HYPOTHESES = 64
CLASS_POINTS = 16
VERSION_SPACES = 200_000  # that the search of a finite class may look at
EXPERTS = 4096
EXPERT_ROUNDS = 100_000
ADVICE_CELLS = 20_000_000
SWITCHES = 50
REPEATED_CELLS = 200_000_000  # runs × rounds × experts or arms; past this, a study plays fewer runs
RACE_ROWS = 4
GRID_EXPERTS = 8
GRID_ROUNDS = 30
EXPORTED_CELLS = 2_000_000
ARMS = 100
BANDIT_ROUNDS = 1_000_000
RUNS = 1000
TURNS = 200
PULLS = 200_000_000
STEPS = 200
LESSON_TEXT = 6000
LESSON_LINES = 100_000
FORMULA = 300
FORMULA_WORK = 800  # a symbol counts double for each group that it is in
CELLS_IN_A_TEXT = 600  # of one table
CHOICES = 6
PROOF_LINES = 8  # to put in order
HAND_ROUNDS = 5
HAND_COLUMNS = 4
GOALS = 20
PICTURE_BYTES = 3_000_000
PICTURE_PIXELS = 5_000_000
COURSE_LESSONS = 100
PROBLEMS = 1000  # in one command
STEP_POINTS = 1000
STUDENT_NAME = 100
HAND_INS = 5000
HAND_IN_BYTES = 5_000_000
MARKING_SECONDS = 20  # for one scene of a hand-in

PINS = 3
STROKES = 500
STROKE_POINTS = 2000
FIGURE_PAGES = 300
SMALLEST_FIGURE = 320  # pixels on a side
LARGEST_FIGURE = 7680
SEED = 2**32 - 1


def require_between(what: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise InputError(f"{what} must be between {low:,} and {high:,}, not {value:,}.")


def require_at_most(what: str, value: int, high: int) -> None:
    if value > high:
        raise InputError(f"{what} can be at most {high:,}, not {value:,}.")


def affordable_runs(wanted: int, rounds: int, players: int) -> int:
    """For a study. The players are the experts or the arms."""
    return max(1, min(wanted, REPEATED_CELLS // (rounds * players)))
