"""What a picture password is made of."""

import secrets

from django.utils.translation import gettext_lazy as _

# In the order of the grid. Each is the static file art/NAME.svg.
PICTURES = {
    "rabbit": _("rabbit"),
    "fish": _("fish"),
    "star": _("star"),
    "boat": _("boat"),
    "sun": _("sun"),
    "tree": _("tree"),
    "frog": _("frog"),
    "castle": _("castle"),
    "butterfly": _("butterfly"),
}
PASSWORD_LENGTH = 3


def random_password() -> list[str]:
    return secrets.SystemRandom().sample(list(PICTURES), PASSWORD_LENGTH)
