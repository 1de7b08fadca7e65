"""From save format 2 to 3: a game knows its own copies, and a result knows how many hands it was out of."""

# Older saves have no name for their game, so it is made from how the game began, which its backups share.
FIRST_PLAY = """coalesce(
    (SELECT time || ' ' || hex(cards) FROM rounds WHERE id = 1),
    (SELECT hex(time) FROM decisions WHERE id = 1),
    (SELECT hex(substr(shoe, 1, 30)) FROM game),
    ''
)"""

SCRIPT = f"""
-- `name` is the same in every copy of one game. `token` changes with every transaction.
ALTER TABLE game ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE game ADD COLUMN token TEXT NOT NULL DEFAULT '';
ALTER TABLE game ADD COLUMN last_token TEXT NOT NULL DEFAULT '';
UPDATE game SET name = {FIRST_PLAY};

-- For the Final. `out_of` is NULL where it asked each square of the chart once, and nothing else.
ALTER TABLE scores ADD COLUMN out_of INTEGER;
ALTER TABLE scores ADD COLUMN last_decision INTEGER;
UPDATE scores SET last_decision = (
    SELECT id FROM decisions WHERE mode = 'final' AND rules = substr(scores.mode, 7) AND time <= scores.time
    ORDER BY time DESC, id DESC LIMIT 1
) WHERE mode = 'final' OR mode GLOB 'final@*';
"""
