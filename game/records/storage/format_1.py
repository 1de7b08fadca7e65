"""Save format 1. It is released, so this script is never edited."""

APPLICATION_ID = int.from_bytes(b"Ch21")

# Chips are REAL: every amount is a whole number of half chips, which a float holds exactly.
SCRIPT = f"""
PRAGMA application_id = {APPLICATION_ID};

CREATE TABLE game (
    id INTEGER PRIMARY KEY,
    revision INTEGER NOT NULL DEFAULT 0,
    shoe TEXT NOT NULL, cut INTEGER NOT NULL,
    start_dealt INTEGER NOT NULL, start_bank REAL NOT NULL,
    bet INTEGER NOT NULL, moves TEXT, bank REAL NOT NULL,
    round INTEGER NOT NULL, helped INTEGER NOT NULL, ring_streak INTEGER NOT NULL
);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID;

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY, time INTEGER NOT NULL, day INTEGER NOT NULL,
    cut INTEGER NOT NULL, start_dealt INTEGER NOT NULL, cards TEXT NOT NULL,
    bet INTEGER NOT NULL, moves TEXT NOT NULL, hands TEXT NOT NULL, dealer TEXT NOT NULL,
    insurance_net REAL, net REAL NOT NULL, refill REAL NOT NULL, bank REAL NOT NULL, edge REAL NOT NULL,
    blackjack INTEGER NOT NULL, up INTEGER NOT NULL, dealer_total INTEGER,
    mistakes INTEGER NOT NULL, mistake_cost REAL NOT NULL
);
CREATE INDEX rounds_with_mistakes ON rounds (id) WHERE mistakes > 0;
CREATE INDEX rounds_with_refills ON rounds (id, day) WHERE refill > 0;

CREATE TABLE decisions (
    id INTEGER PRIMARY KEY, time REAL NOT NULL, day INTEGER NOT NULL,
    mode TEXT NOT NULL, round INTEGER, step INTEGER,
    cards TEXT NOT NULL, up INTEGER NOT NULL, legal TEXT NOT NULL, hands INTEGER NOT NULL, unseen TEXT,
    cell TEXT NOT NULL, move TEXT NOT NULL, bet REAL NOT NULL, helped INTEGER NOT NULL,
    verdict TEXT, cost REAL, unaided INTEGER
);
CREATE INDEX decisions_by_round ON decisions (round) WHERE round IS NOT NULL;
CREATE INDEX decisions_ungraded ON decisions (id) WHERE verdict IS NULL;

CREATE TABLE learner (id INTEGER PRIMARY KEY, answers INTEGER NOT NULL);
CREATE TABLE recall (cell TEXT PRIMARY KEY, state TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE scores (id INTEGER PRIMARY KEY, time REAL NOT NULL, mode TEXT NOT NULL, score REAL NOT NULL);
CREATE INDEX scores_by_mode ON scores (mode, score DESC);

-- Running sums, kept by the triggers below, so that Progress never reads every round.
CREATE TABLE totals (
    day INTEGER PRIMARY KEY, first_round INTEGER NOT NULL, last_round INTEGER NOT NULL,
    rounds INTEGER NOT NULL, wagered REAL NOT NULL, wagered_squares REAL NOT NULL,
    net REAL NOT NULL, edge REAL NOT NULL, mistakes INTEGER NOT NULL, mistake_cost REAL NOT NULL,
    wins INTEGER NOT NULL, pushes INTEGER NOT NULL, blackjacks INTEGER NOT NULL,
    refills INTEGER NOT NULL, peak REAL NOT NULL
);
CREATE TABLE upcards (
    day INTEGER, up INTEGER, played INTEGER NOT NULL, busts INTEGER NOT NULL, PRIMARY KEY (day, up)
) WITHOUT ROWID;
CREATE TABLE habits (
    day INTEGER, cell TEXT, move TEXT, times INTEGER NOT NULL, cost REAL NOT NULL, example INTEGER NOT NULL,
    PRIMARY KEY (day, cell, move)
) WITHOUT ROWID;
CREATE TABLE accuracy (
    ten INTEGER, day INTEGER, answers INTEGER NOT NULL, mistakes INTEGER NOT NULL, PRIMARY KEY (ten, day)
) WITHOUT ROWID;

CREATE TRIGGER round_finished AFTER INSERT ON rounds BEGIN
    INSERT INTO totals
    SELECT day, new.id, new.id, 1, new.bet, new.bet * new.bet, new.net, new.edge,
        new.mistakes, new.mistake_cost,
        new.net > coalesce(new.insurance_net, 0), new.net = coalesce(new.insurance_net, 0),
        new.blackjack, new.refill > 0, max(new.bank - new.refill, new.bank - new.refill - new.net)
    FROM (SELECT new.day AS day UNION SELECT 0) WHERE true
    ON CONFLICT (day) DO UPDATE SET
        last_round = new.id, rounds = rounds + 1, wagered = wagered + excluded.wagered,
        wagered_squares = wagered_squares + excluded.wagered_squares,
        net = net + new.net, edge = edge + new.edge,
        mistakes = mistakes + new.mistakes, mistake_cost = mistake_cost + new.mistake_cost,
        wins = wins + excluded.wins, pushes = pushes + excluded.pushes,
        blackjacks = blackjacks + new.blackjack, refills = refills + excluded.refills,
        peak = max(peak, excluded.peak);
    INSERT INTO upcards
    SELECT day, new.up, 1, new.dealer_total > 21
    FROM (SELECT new.day AS day UNION SELECT 0) WHERE new.dealer_total IS NOT NULL
    ON CONFLICT (day, up) DO UPDATE SET played = played + 1, busts = busts + excluded.busts;
END;

CREATE TRIGGER answer_graded AFTER UPDATE OF verdict ON decisions WHEN new.unaided IS NOT NULL BEGIN
    INSERT INTO accuracy VALUES ((new.unaided - 1) / 10, new.day, 1, new.verdict = 'mistake')
    ON CONFLICT (ten, day) DO UPDATE SET answers = answers + 1, mistakes = mistakes + excluded.mistakes;
END;

-- A round still in play has no row yet; it picks up its graded mistakes when it is inserted.
CREATE TRIGGER mistake_graded AFTER UPDATE OF verdict ON decisions
WHEN new.verdict = 'mistake' AND new.round IS NOT NULL BEGIN
    UPDATE rounds SET mistakes = mistakes + 1, mistake_cost = mistake_cost + new.cost * new.bet
    WHERE id = new.round;
    UPDATE totals SET mistakes = mistakes + 1, mistake_cost = mistake_cost + new.cost * new.bet
    WHERE day IN (
        SELECT day FROM rounds WHERE id = new.round UNION SELECT 0 FROM rounds WHERE id = new.round
    );
    INSERT INTO habits
    SELECT day, new.cell, new.move, 1, new.cost * new.bet, new.id
    FROM (SELECT new.day AS day UNION SELECT 0) WHERE true
    ON CONFLICT (day, cell, move) DO UPDATE SET
        times = times + 1, cost = cost + excluded.cost, example = new.id;
END;
"""
