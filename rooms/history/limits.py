"""The limits on these routes, for each address. A process counts for itself."""

from rooms.limits import AddressLimiter, Rate

EXPORTS = Rate(burst=100, per_second=1 / 2)
ADVICE = Rate(burst=60, per_second=4)
ADVICE_AT_ONCE = 4  # for all addresses together: the same processes think for rounds in play
VERDICTS = Rate(burst=200, per_second=40)  # one for each card that is tapped

exports = AddressLimiter(EXPORTS)
advice = AddressLimiter(ADVICE)
verdicts = AddressLimiter(VERDICTS)
