"""The players of the variant's worked example, at a companion's table."""

AUTHORS_BETS = {"Philippe": ("white", 4), "Isabelle": ("black", 6), "Claude": ("white", 5)}
AUTHORS_HANDS = {"Philippe": 0, "Isabelle": 5, "Claude": 3}
AUTHORS_SCORES = {"Philippe": 62, "Claude": 58, "Isabelle": 44}
NAMES = list(AUTHORS_BETS)


def after_the_bets(phone, **options):
    phone.set_up(NAMES, **options)
    phone.deal()
    phone.bet_in_turn(AUTHORS_BETS)
