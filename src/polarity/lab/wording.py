"""The report's words and numbers in one language."""

from collections import Counter

from polarity.lab.intervals import Figure
from polarity.lab.runs import Conditions
from polarity.texts import read_texts


class Wording:
    def __init__(self, language: str) -> None:
        self.language = language
        self._texts = read_texts(language, "report")

    def __call__(self, key: str, **values: object) -> str:
        section, name = key.split(".")
        text: str = self._texts[section][name]
        return text.format(**values)

    def number(self, value: float, is_rate: bool = True) -> str:
        digits = f"{round(value * (100 if is_rate else 1), 1) + 0.0:.1f}"
        digits = digits.replace(".", self("units.point")).replace("-", "−")
        return self("units.percent", digits=digits) if is_rate else digits

    def count(self, n: int) -> str:
        return f"{n:,}".replace(",", self("units.thousands"))

    def interval(self, figure: Figure, is_rate: bool = True) -> str:
        low, high = self.number(figure.low, is_rate), self.number(figure.high, is_rate)
        return self("units.interval", low=low, high=high, n=self.count(figure.n))

    def figure(self, figure: Figure, is_rate: bool = True) -> str:
        return f"{self.number(figure.value, is_rate)} ({self.interval(figure, is_rate)})"

    def if_known(self, key: str, **rates: Figure | None) -> str:
        """The sentence, or nothing if the games do not give all of its figures."""
        known = {name: self.figure(rate) for name, rate in rates.items() if rate}
        return self(key, **known) if len(known) == len(rates) else ""

    def points(self, rate: float) -> str:
        return self._short(100 * rate)

    def _short(self, value: float) -> str:
        return f"{value:g}".replace(".", self("units.point"))

    def bet(self, name: str) -> str:
        number, colour = name.split()
        return f"{number} {self(f'colours.{colour}')}"

    def bot(self, name: str) -> str:
        text: str = self._texts["bots"].get(name, name)
        return text

    def table(self, bots: tuple[str, ...]) -> str:
        if len(set(bots)) == 1:
            return self("conditions.all", bot=self.bot(bots[0]))
        counts = sorted(Counter(bots).items(), key=lambda item: item[1])
        return " + ".join(f"{n} × {self.bot(bot)}" if n > 1 else self.bot(bot) for bot, n in counts)

    def conditions(self, conditions: Conditions, usual: Conditions) -> str:
        """What sets these apart from the usual ones."""
        parts = []
        for key, value in conditions.changes_from(usual).items():
            if key == "bots":
                parts.append(self.table(conditions.bots))
            elif key in self._texts["conditions"]:
                shown = value if isinstance(value, str) else self._short(value)
                parts.append(self(f"conditions.{key}", value=shown))
            else:
                parts.append(f"{key}={value}")
        return ", ".join(parts) or self("conditions.same")
