"""From save format 2 to 3: a game's name, seats, a Final's size, matches, counting and named tables."""

# Older saves have no name for their game, so it is made from how the game began, which its backups share.
FIRST_PLAY = """coalesce(
    (SELECT time || ' ' || hex(cards) FROM rounds WHERE id = 1),
    (SELECT hex(time) FROM decisions WHERE id = 1),
    (SELECT hex(substr(shoe, 1, 30)) FROM game),
    ''
)"""

_ROOMS = "cherry", "boardwalk", "strip", "downtown", "london", "riviera", "saloon", "neon"
_ROOM_KEYS = """'', 'decks=8 surrender=True', 'hits_soft_17=True resplit_aces=True surrender=True',
    'decks=2 hits_soft_17=True', 'hole_card=False', 'doubling=9-11 max_hands=2 hole_card=False',
    'decks=1 hits_soft_17=True doubling=10-11 double_after_split=False',
    'hits_soft_17=True blackjack_pays=6:5'"""
_TOUR = ", ".join(f"({step}, 'tour:{_ROOMS[step // 3]}:{step % 3 + 1}')" for step in range(3 * len(_ROOMS)))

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

-- The latest match on each fixture. `again` keeps a later try at Today's Cup apart from the first.
DROP TABLE runs;
CREATE TABLE matches (
    fixture TEXT, again INTEGER, match TEXT NOT NULL, stage TEXT NOT NULL, on_screen INTEGER NOT NULL,
    PRIMARY KEY (fixture, again)
) WITHOUT ROWID;

-- A run's cherries are its match's, under the same name. Any finished run opens that match and the next.
CREATE TABLE unlocked (id TEXT PRIMARY KEY) WITHOUT ROWID;
WITH tour (step, id) AS (VALUES {_TOUR}),
    finished AS (SELECT * FROM tour WHERE id IN (SELECT mode FROM scores))
INSERT INTO unlocked
SELECT tour.id FROM tour, finished WHERE tour.step - finished.step IN (0, 1)
UNION SELECT 'ending' WHERE (SELECT count(*) FROM finished) = (SELECT count(*) FROM tour);

UPDATE scores SET mode = 'rush:lives' || substr(mode, 9) WHERE mode IN ('survival', 'survival:untimed');

-- Set where the count was on, and made the move as right as the chart's. Mastery skips those.
ALTER TABLE decisions ADD COLUMN true_count INTEGER;
-- Each table of the player's own gets a name. Those that were sat at have a strategy.
WITH own (rules, later) AS (
    SELECT trim(value, '"'), 0 FROM settings WHERE name = 'your_table'
        AND trim(value, '"') NOT IN ({_ROOM_KEYS})
    UNION SELECT rules, 1 FROM strategies WHERE typeof(rules) = 'text'
), numbered AS (SELECT rules, row_number() OVER (ORDER BY min(later), rules) AS nth FROM own GROUP BY rules)
REPLACE INTO settings (name, value)
SELECT 'tables', json_group_array(json_array(rules, 'Your table' || iif(nth > 1, ' ' || nth, '')))
FROM numbered HAVING count(*);
-- `seats` is NULL for the player alone in one. `bet` is the sum of the player's opening bets.
ALTER TABLE game ADD COLUMN seats TEXT;
ALTER TABLE rounds ADD COLUMN seats TEXT;
-- Seats share a dealer, so their results go together. Wins and pushes therefore count the first seat alone,
-- whose result is `first_net` if there are others. Luck allows for `bet_pairs`: each bet times each other.
ALTER TABLE rounds ADD COLUMN first_net REAL;
ALTER TABLE rounds ADD COLUMN bet_pairs INTEGER NOT NULL DEFAULT 0;
ALTER TABLE totals ADD COLUMN wagered_pairs REAL NOT NULL DEFAULT 0;

DROP TRIGGER round_finished;
CREATE TRIGGER round_finished AFTER INSERT ON rounds BEGIN
    INSERT INTO totals
    SELECT day, rules, new.id, new.id, 1, new.bet, new.bet * new.bet - new.bet_pairs, new.net, new.edge,
        new.mistakes, new.mistake_cost, first_net > 0, first_net = 0, new.blackjack, new.refill > 0,
        max(new.bank - new.refill, new.bank - new.refill - new.net), new.bet_pairs
    FROM (SELECT new.day AS day UNION SELECT 0), (SELECT new.rules AS rules UNION SELECT '*'),
        (SELECT coalesce(new.first_net, new.net - coalesce(new.insurance_net, 0)) AS first_net)
    WHERE true ON CONFLICT (day, rules) DO UPDATE SET
        last_round = new.id, rounds = rounds + 1, wagered = wagered + excluded.wagered,
        wagered_squares = wagered_squares + excluded.wagered_squares,
        wagered_pairs = wagered_pairs + excluded.wagered_pairs, net = net + new.net, edge = edge + new.edge,
        mistakes = mistakes + new.mistakes, mistake_cost = mistake_cost + new.mistake_cost,
        wins = wins + excluded.wins, pushes = pushes + excluded.pushes,
        blackjacks = blackjacks + new.blackjack, refills = refills + excluded.refills,
        peak = max(peak, excluded.peak);
    INSERT INTO upcards
    SELECT day, new.rules, new.up, 1, new.dealer_total > 21
    FROM (SELECT new.day AS day UNION SELECT 0) WHERE new.dealer_total IS NOT NULL
    ON CONFLICT (day, rules, up) DO UPDATE SET played = played + 1, busts = busts + excluded.busts;
    INSERT OR IGNORE INTO results
    SELECT new.rules, coalesce(max(nth), 0) + 1, new.id, coalesce(net, 0) + new.net
    FROM (SELECT nth, net FROM results WHERE rules = new.rules ORDER BY nth DESC LIMIT 1);
END;
"""
