"""The WCAG contrast ratio of two colours."""


def contrast(first, second):
    def light(colour):
        parts = [part / 255 for part in bytes.fromhex(colour[1:7])]
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(light(first), light(second)) / min(light(first), light(second))
