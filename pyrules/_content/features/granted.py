"""What only an effect gives, for as long as it lasts."""

from pyrules._content.features.parts import Changes, Feature

TABLE = {
    "unerring": Feature(
        "Unerring", "Ignores any miss chance", Changes("ignores concealment"), kind="granted"
    ),
}
