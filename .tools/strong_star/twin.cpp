// Strong Star's rules and `normal` once more, for the card tuner, which needs millions of games.
// Each function mirrors its namesake in games/strong_star, and twin.py checks that whole games agree.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <vector>

// In the order of rules/vocabulary.py, with 0 for a word that is left out.
enum When { NOW, ALWAYS, ON_USE, TURN_START, ON_GROOVE, ON_EQUIP, ATTACKED, FALLEN, REPLACED, WHENS };
enum Condition { ANYWAY, SOLO, DUO, TRIO, RUSH, PROVOKED };
enum Verb { DAMAGE = 1, HEAL, BOOST, GUARD, PIERCE, DRAW, MILL, RECYCLE, SCRAP, RECHARGE, PROMOTE, REDIRECT, CANCEL };
enum Target { SELF = 1, ALLY, BAND, ENEMY, ENEMY_BAND, WEAKEST, ATTACKER, YOU, OPPONENT, DISCARD, TOP_DISCARD, ENEMY_GEAR };
enum Choice { NO_CHOICE, AN_ALLY, AN_ENEMY, AN_OPPONENT, A_DISCARD, A_GEAR };
enum Kind { STAR = 1, GROOVE, INSTANT, EQUIPMENT };
enum Cue { NO_CUE, AN_ATTACK, A_GROOVE };
enum Move : int8_t { PASS, END_TURN, PLAY, EQUIP, USE, ATTACK };
enum Phase { PLAYING, ATTACKING, OVER };
enum Ending { IN, KNOCK_OUT, DECK_OUT };
constexpr int SIZE = 10, HAND = 3, NONE = -1;

struct Effect { int when, condition, verb, n, to; bool leader; double price[4]; };
using Script = std::vector<Effect>;
struct Strike { int damage; Script during, after; double price[4]; };
struct Card {
    int kind, health, charge, choice, answers, redirects, reach, recycles, draws;
    double held, use, replaced;
    Script effects, on[WHENS];
    std::vector<Strike> strikes;
};

static std::vector<Card> pool;
static const Card* lists[6][SIZE];  // on the table, a card is its place in its deck's list
static int seats;
static uint64_t stream;

static int below(int limit) {
    stream = stream * 6364136223846793005u + 1442695040888963407u;
    return int((stream >> 11) * 0x1p-53 * limit);
}

template <class T, int N> struct List {
    uint8_t n = 0;
    T at[N];
    T* begin() { return at; }
    T* end() { return at + n; }
    const T* begin() const { return at; }
    const T* end() const { return at + n; }
    T& operator[](int i) { return at[i]; }
    const T& operator[](int i) const { return at[i]; }
    void add(T item) { at[n++] = item; }
    void erase(int i) { for (n--; i < n; i++) at[i] = at[i + 1]; }
    bool remove(T item) {
        for (int i = 0; i < n; i++) if (at[i] == item) return erase(i), true;
        return false;
    }
    void mix() { for (int last = n - 1; last > 0; last--) std::swap(at[last], at[below(last + 1)]); }
};
using Pile = List<int8_t, SIZE>;
using Seats = List<int8_t, 6>;

struct Modifiers {
    int8_t boost = 0, guard = 0, leader_guard = 0, pierce = 0;
    void add(const Effect& e) {
        if (e.verb == BOOST) boost += e.n;
        else if (e.verb == PIERCE) pierce = 1;
        else (e.leader ? leader_guard : guard) += e.n;
    }
};
static int attack_damage(int base, Modifiers by, Modifiers on) {
    return std::max(0, base + by.boost - on.leader_guard - (by.pierce ? 0 : on.guard));
}

struct Star { int8_t card, damage, attacked; Modifiers this_turn; };
struct Gear { int8_t card = NONE, charges = 0, used = 0; };
struct Trigger { const Script* script; int star; };

struct Band {
    List<Star, 3> stars;
    Gear gear[3];
    int8_t seat, rush = 0, provoked = 0, out = IN;
    Pile deck, hand, discard;
    uint16_t recycled = 0, sunk = 0, shown = 0;

    const Card& of(int card) const { return *lists[seat][card]; }
    int find(int card) const {
        for (int i = 0; i < stars.n; i++) if (stars[i].card == card) return i;
        return NONE;
    }
    int find_gear(int card) const {
        for (int i = 0; i < 3; i++) if (gear[i].card == card) return i;
        return NONE;
    }
    int bearer(int slot) const { return slot < stars.n ? slot : 0; }
    bool usable(Gear g) const {
        return g.card != NONE && (of(g.card).charge ? g.charges > 0 : !of(g.card).on[ON_USE].empty() && !g.used);
    }
    List<int, 3> remaining() const {
        List<int, 3> left;
        for (auto& s : stars) left.add(of(s.card).health - s.damage);
        for (int i = 0; i < 3 && left.n; i++) if (gear[i].card != NONE) left[bearer(i)] += of(gear[i].card).health;
        return left;
    }
    int health_left() const { int sum = 0; for (int n : remaining()) sum += n; return sum; }
    bool holds(int c) const { return !c || (c == PROVOKED ? provoked : c == RUSH ? rush : stars.n == c); }
    List<Trigger, 4> triggered(int when) const {
        List<Trigger, 4> found;
        if (!stars.n) return found;
        if (auto& s = of(stars[0].card).on[when]; !s.empty()) found.add({&s, stars[0].card});
        for (int i = 0; i < 3; i++)
            if (gear[i].card != NONE)
                if (auto& s = of(gear[i].card).on[when]; !s.empty()) found.add({&s, stars[bearer(i)].card});
        return found;
    }
    Modifiers modifiers(int slot) const {
        Modifiers found = stars[slot].this_turn;
        for (auto& e : of(stars[0].card).on[ALWAYS]) if ((!slot || e.to == BAND) && holds(e.condition)) found.add(e);
        for (int i = 0; i < 3; i++)
            if (gear[i].card != NONE)
                for (auto& e : of(gear[i].card).on[ALWAYS])
                    if ((bearer(i) == slot || e.to == BAND) && holds(e.condition)) found.add(e);
        return found;
    }
    Modifiers during(Modifiers found, const Strike& strike) const {
        for (auto& e : strike.during) if (holds(e.condition)) found.add(e);
        return found;
    }
};

struct Action { Move move; int8_t card = NONE, owner = NONE, target = NONE, n = 0; };  // n: slot or strike
struct Pending { int8_t seat, star; Action action; };
struct Cast { int owner, star = NONE, seat = NONE, target = NONE; };
struct Reached { int seat, from, to; };
using Actions = List<Action, 255>;

struct State {
    int8_t turn = 0, phase = PLAYING, losers = 0, last_loser = NONE, early = 0;
    int16_t round = 1, turns = 0;
    Seats to_answer;
    List<Pending, 14> stack;
    Band bands[6];

    State() {}
    State(const State& other) { *this = other; }
    void operator=(const State& other) {
        if (seats == 2) memcpy((void*)this, &other, offsetof(State, bands[2]));
        else memcpy((void*)this, &other, sizeof(State));
    }
    Seats rivals(int seat) const {
        Seats found;
        for (int step = 1; step < seats; step++) {
            int other = seat + step - (seat + step >= seats ? seats : 0);
            if (!bands[other].out) found.add(other);
        }
        return found;
    }
    const Action* attack_on(int seat) const {
        return stack.n && stack[0].action.move == ATTACK && stack[0].action.owner == seat ? &stack[0].action : nullptr;
    }
    List<int, 3> attackers() const {
        List<int, 3> found;
        auto& band = bands[turn];
        if (round == 1 || (phase != PLAYING && !band.rush)) return found;
        for (int i = 0; i < band.stars.n; i++) if (phase == PLAYING || !band.stars[i].attacked) found.add(i);
        return found;
    }
    bool rival_groove(const Pending& p, int seat) const {
        return p.seat != seat && p.action.move == PLAY && lists[p.seat][p.action.card]->kind != STAR;
    }

    // rules/effects.py
    void perform(const Script& script, Cast cast) {
        auto& band = bands[cast.owner];
        for (auto& e : script) {
            if (band.out || phase == OVER) return;
            if (band.holds(e.condition)) carry_out(e, cast);
        }
    }
    void trigger(int seat, int when) { for (auto t : bands[seat].triggered(when)) perform(*t.script, {seat, t.star}); }
    void draw(int seat) {
        auto& band = bands[seat];
        if (!band.deck.n) return put_out(seat, DECK_OUT);
        band.hand.add(band.deck[--band.deck.n]), band.sunk = 0;
        if (!band.deck.n && seat == turn) band.rush = 1;
    }
    void bury(int seat) {
        auto& band = bands[seat];
        int fallen = 0;
        for (int before = -1; before != fallen;) {
            before = fallen;
            auto left = band.remaining();
            for (int i = 0, slot = 0; i < left.n; i++)
                if (left[i] > 0) slot++;
                else band.discard.add(band.stars[slot].card), band.stars.erase(slot), fallen++;
        }
        if (fallen && !band.stars.n) put_out(seat, KNOCK_OUT);
        for (int i = 0; i < fallen; i++) if (seat != turn) encore(turn);
        for (int i = 0; i < fallen; i++) trigger(seat, FALLEN);
    }
    void put_out(int seat, int ending) {
        auto& band = bands[seat];
        band.out = ending, band.rush = band.provoked = 0;
        for (auto& g : band.gear) if (g.card != NONE) band.discard.add(g.card), g = {};
        for (auto& s : band.stars) band.discard.add(s.card);
        band.stars.n = 0, last_loser = seat, early |= turns <= seat;
        if (++losers == seats - 1) phase = OVER;
        for (int rival : rivals(seat)) encore(rival);
    }
    void encore(int seat) { if (seats > 2 && phase != OVER && !bands[seat].out) recycle(seat, top_discard(seat)); }
    int top_discard(int seat) const {
        auto& band = bands[seat];
        for (int i = band.discard.n; i--;) if (!(band.recycled >> band.discard[i] & 1)) return band.discard[i];
        return NONE;
    }
    void recycle(int seat, int card) {
        auto& band = bands[seat];
        if (card == NONE || band.recycled >> card & 1 || !band.discard.remove(card)) return;
        if (!band.deck.n) { band.shown = 0; for (int c : band.hand) band.shown |= 1 << c; }
        int place = below(band.deck.n + 1);
        band.deck.add(card);
        std::rotate(band.deck.begin() + place, band.deck.end() - 1, band.deck.end());
        band.recycled |= 1 << card, band.sunk |= 1 << card;
    }
    Reached reached(const Effect& e, Cast cast) const {
        if (e.to == WEAKEST) {
            Reached best{};
            int least = 999;
            for (int seat : rivals(cast.owner)) {
                auto left = bands[seat].remaining();
                for (int i = 0; i < left.n; i++) if (left[i] < least) least = left[i], best = {seat, i, i + 1};
            }
            return best;
        }
        int seat = cast.seat, target = cast.target;
        if (e.to == SELF || e.to == BAND || seat == NONE) seat = cast.owner, target = cast.star;
        if (e.to == ATTACKER && e.when == NOW) {
            auto attack = attack_on(cast.owner);
            seat = turn, target = attack ? attack->card : NONE;
        }
        if (e.to == BAND || e.to == ENEMY_BAND) return {seat, 0, bands[seat].stars.n};
        int slot = bands[seat].find(target);
        return {seat, std::max(slot, 0), slot + 1};
    }
    void carry_out(const Effect& e, Cast cast) {
        auto& own = bands[cast.owner];
        if (e.verb <= PIERCE || e.verb == PROMOTE) {
            auto [seat, from, to] = reached(e, cast);
            auto& stars = bands[seat].stars;
            for (int i = from; i < to; i++)
                if (e.verb == DAMAGE) stars[i].damage += e.n;
                else if (e.verb == HEAL) stars[i].damage = std::max(0, stars[i].damage - e.n);
                else if (e.verb == PROMOTE) std::rotate(stars.begin(), stars.begin() + i, stars.begin() + i + 1);
                else stars[i].this_turn.add(e);
            if (e.verb == DAMAGE || e.verb == PROMOTE) bury(seat);
        } else if (e.verb == DRAW) {
            for (int i = 0; i < e.n && !own.out; i++) draw(cast.owner);
        } else if (e.verb == MILL) {
            auto& band = e.to == YOU || cast.seat == NONE ? own : bands[cast.seat];
            for (int i = 0; i < e.n && !band.out && band.deck.n > 1; i++)
                band.discard.add(band.deck[--band.deck.n]), band.sunk &= ~(1 << band.deck[band.deck.n]);
        } else if (e.verb == RECYCLE) {
            recycle(cast.owner, e.to == TOP_DISCARD ? top_discard(cast.owner) : cast.target);
        } else if (e.verb == SCRAP) {
            auto& band = bands[cast.seat];
            if (int slot = band.find_gear(cast.target); slot != NONE)
                band.gear[slot] = {}, band.discard.add(cast.target), bury(cast.seat);
        } else if (e.verb == RECHARGE) {
            for (auto& g : own.gear) if (g.card != NONE) g.charges = std::min(g.charges + e.n, own.of(g.card).charge);
        } else if (e.verb == REDIRECT) {
            if (attack_on(cast.owner) && own.find(cast.target) != NONE) stack[0].action.target = cast.target;
        } else if (stack.n > 1 && rival_groove(stack[stack.n - 2], cast.owner)) {
            bands[stack[stack.n - 2].seat].discard.add(stack[stack.n - 2].action.card);
            stack.erase(stack.n - 2);
        }
    }

    // rules/flow.py
    void declare(int seat, Action a) {
        auto& band = bands[seat];
        int bearer = NONE;
        if (a.move == ATTACK) band.stars[band.find(a.card)].attacked = 1, phase = ATTACKING;
        else if (a.move == USE) {
            int slot = band.find_gear(a.card);
            band.gear[slot].charges -= band.gear[slot].charges > 0, band.gear[slot].used = 1;
            bearer = band.stars[band.bearer(slot)].card;
        } else if (a.move != END_TURN) band.hand.remove(a.card), band.shown &= ~(1 << a.card);
        stack.add({int8_t(seat), int8_t(bearer), a});
    }
    void run(bool ask) {
        while (stack.n && phase != OVER) {
            auto& top = stack[stack.n - 1];
            if (ask && (!bands[top.seat].out || top.action.move == END_TURN)) {
                for (int seat : rivals(top.seat)) {
                    bool may = false;
                    for (int c : bands[seat].hand) may |= lists[seat][c]->kind == INSTANT;
                    if (may) to_answer.add(seat);  // a seat with no instant in hand would only pass
                }
                if (to_answer.n) return;
            }
            resolve();
        }
    }
    void resolve() {
        auto [seat, star, a] = stack[stack.n - 1];
        auto& band = bands[seat];
        if (a.move == END_TURN) stack.n = 0, end_turn();
        else if (a.move == PLAY && band.of(a.card).kind != STAR) {
            perform(band.of(a.card).on[NOW], {seat, NONE, a.owner, a.target});
            stack.n--, band.discard.add(a.card), trigger(seat, ON_GROOVE);
        } else {
            stack.n--;
            if (a.move == ATTACK) attack(seat, a);
            else if (a.move == USE) perform(band.of(a.card).on[ON_USE], {seat, star, a.owner, a.target});
            else if (band.out) band.discard.add(a.card);
            else if (a.move == EQUIP) equip(seat, a);
            else band.stars.add({a.card}), bury(seat);
        }
        if (!stack.n && phase != OVER && bands[turn].out) stack.add({turn, NONE, {END_TURN}});
    }
    void equip(int seat, Action a) {
        auto& band = bands[seat];
        int old = band.gear[a.n].card, bearer = band.stars[band.bearer(a.n)].card;
        band.gear[a.n] = {a.card, int8_t(band.of(a.card).charge)};
        if (old != NONE) band.discard.add(old), bury(seat);
        auto triggers = band.triggered(ON_EQUIP);
        int leaders = triggers.n && (*triggers[0].script)[0].leader;
        if (leaders) perform(*triggers[0].script, {seat, triggers[0].star});
        if (old != NONE && !band.of(old).on[REPLACED].empty()) {
            if (band.discard.remove(old)) band.discard.add(old);
            perform(band.of(old).on[REPLACED], {seat, bearer});
        }
        for (int i = leaders; i < triggers.n; i++) perform(*triggers[i].script, {seat, triggers[i].star});
    }
    void attack(int seat, Action a) {
        auto &band = bands[seat], &foe = bands[a.owner];
        int slot = band.find(a.card), foe_slot = foe.find(a.target);
        if (slot == NONE || foe_slot == NONE) return;
        auto& strike = band.of(a.card).strikes[a.n];
        auto reprisals = foe.triggered(ATTACKED);
        foe.stars[foe_slot].damage += attack_damage(strike.damage, band.during(band.modifiers(slot), strike), foe.modifiers(foe_slot));
        foe.provoked = 1;
        bury(a.owner);
        perform(strike.after, {seat, a.card, a.owner, a.target});
        for (auto t : reprisals) if (t.star == a.target) perform(*t.script, {a.owner, a.target, seat, a.card});
    }
    void end_turn() {
        bands[turn].rush = bands[turn].provoked = 0;
        for (auto& g : bands[turn].gear) g.used = 0;
        for (int i = 0; i < seats; i++) for (auto& s : bands[i].stars) s = {s.card, s.damage};
        int following = rivals(turn)[0];
        round += following < turn, turn = following, phase = PLAYING;
        begin_turn();
    }
    void begin_turn() { turns++, draw(turn), trigger(turn, TURN_START); }

    // rules/legality.py
    void aimed(Actions& found, int seat, Move move, int8_t key, int8_t n, int choice) const {
        auto& band = bands[seat];
        auto& card = band.of(key);
        if (card.answers == AN_ATTACK && !attack_on(seat)) return;
        if (card.answers == A_GROOVE && !(stack.n && rival_groove(stack[stack.n - 1], seat))) return;
        if (choice == NO_CHOICE) found.add({move, key});
        else if (choice == AN_ALLY) {
            int barred = card.redirects ? attack_on(seat)->target : NONE;
            for (auto& s : band.stars) if (s.card != barred) found.add({move, key, band.seat, s.card});
        } else if (choice == A_DISCARD) {
            for (auto c : band.discard) if (!(band.recycled >> c & 1)) found.add({move, key, band.seat, c});
        } else for (auto rival : rivals(seat)) {
            if (choice == AN_OPPONENT) found.add({move, key, rival});
            else if (choice == AN_ENEMY) for (auto& s : bands[rival].stars) found.add({move, key, rival, s.card, n});
            else for (auto g : bands[rival].gear) if (g.card != NONE) found.add({move, key, rival, g.card});
        }
    }
    void legal(Actions& found, int seat) const {
        auto& band = bands[seat];
        bool playing = phase == PLAYING && !stack.n;
        found.n = 0, found.add({stack.n ? PASS : END_TURN});
        for (auto key : band.hand) {
            auto& card = band.of(key);
            if (!playing && card.kind != INSTANT) continue;
            if (card.kind == EQUIPMENT) for (int8_t slot = 0; slot < 3; slot++) found.add({EQUIP, key, NONE, NONE, slot});
            else if (card.kind != STAR) aimed(found, seat, PLAY, key, 0, card.choice);
            else if (band.stars.n < 3) found.add({PLAY, key});
        }
        if (stack.n) return;
        for (auto g : band.gear) if (playing && band.usable(g)) aimed(found, seat, USE, g.card, 0, band.of(g.card).choice);
        for (int slot : attackers())
            for (size_t n = 0; n < band.of(band.stars[slot].card).strikes.size(); n++)
                aimed(found, seat, ATTACK, band.stars[slot].card, n, AN_ENEMY);
    }

    // rules/rules.py
    void apply(int seat, Action a) {
        if (a.move == PASS && to_answer.n > 1) return to_answer.erase(0);
        to_answer.n = 0;
        a.move == PASS ? resolve() : declare(seat, a);
        run(true);
    }
    State unanswered(int seat, Action a) const {
        State after = *this;
        if (a.move != PASS) after.declare(seat, a);
        after.run(false);
        return after;
    }
    State imagine(int viewer) const {
        State state = *this;
        for (int seat = 0; seat < seats; seat++) {
            auto& band = state.bands[seat];
            int hidden = 0, held = seat == viewer ? 0 : band.hand.n;
            for (int c : band.deck) hidden |= 1 << c;
            for (int i = 0; i < held; i++) hidden |= 1 << band.hand[i];
            Pile unseen;
            for (int c = 0; c < SIZE; c++) if (hidden >> c & 1) unseen.add(c);
            unseen.mix();
            auto rank = [&](int c) { return (band.sunk >> c & 1) - (band.shown >> c & 1); };
            if (held && (band.sunk || band.shown))
                std::stable_sort(unseen.begin(), unseen.end(), [&](int a, int b) { return rank(a) < rank(b); });
            std::copy(unseen.begin(), unseen.begin() + held, band.hand.begin());
            std::copy(unseen.begin() + held, unseen.end(), band.deck.begin());
            if (held && band.sunk) band.deck.mix();
        }
        return state;
    }
};

// bots/prices.py
static double per_turn(const Band& band) {
    constexpr double rates[WHENS] = {0, 0, 0, 1.0, 0.8, 0.7, 0.7, 0.25, 0};
    static const double shares[4] = {0, 1, pow(2, -0.5), pow(3, -0.5)};
    int count = band.stars.n;
    double punches[3], worth = 0, most = -99, sum = 0;
    for (int i = 0; i < count; i++) {
        punches[i] = -99;
        for (auto& s : band.of(band.stars[i].card).strikes) punches[i] = std::max(punches[i], s.price[count]);
    }
    for (int slot = -1; slot < 3; slot++) {
        int key = slot < 0 ? band.stars[0].card : band.gear[slot].card, bearer = slot < 0 ? 0 : band.bearer(slot);
        if (key == NONE) continue;
        for (auto& e : band.of(key).effects) {
            double amount = e.price[count];
            if (e.when == ALWAYS && e.verb != GUARD) {
                for (int i = 0; i < count; i++) if (e.to == BAND || i == bearer) punches[i] += amount;
            } else if (e.when == ALWAYS) worth += e.to == BAND ? amount : amount / count;
            else if (e.when == ON_USE) worth += band.of(key).charge ? 0 : 0.5 * amount;
            else worth += rates[e.when] * amount * (e.when == ATTACKED ? shares[count] : 1);
        }
    }
    for (int i = 0; i < count; i++) most = std::max(most, punches[i]), sum += punches[i];
    return worth + 0.8 * most + 0.2 * sum;
}

// engine/ai/network.py: the direct weight, the units that add, and those that subtract.
constexpr int LANES = 64, SHARES = 60, MOST = 250;
struct Row {
    alignas(32) int32_t at[LANES] = {};
    void add(const Row& row, int times = 1) { for (int i = 0; i < LANES; i++) at[i] += row.at[i] * times; }
    void weigh(const std::vector<Row>& rows, std::initializer_list<int> values, int most = 1 << 20) {
        const Row* row = rows.data();
        for (int value : values) add(*row++, std::min(value, most));
    }
};
using Rows = std::vector<Row>;
static int adding;

// bots/features.py, in the order in which twin.py lays the rows out.
struct Side { Rows unseen, hand, leader, star, gear, charge, field, cards, stars, deck, provoked, threat, lethal; };
static Side own, theirs;
static Rows clock_rows, bare_clock, moment, crowd, fresh_row, bias;

static int id(const Band& band, int card) { return lists[band.seat][card] - pool.data(); }
static int quarters(double amount) { return int(4 * amount + 0.51); }
static int stage(const State& state, int seat) { return state.turn != seat ? 0 : state.phase == PLAYING ? 1 : 2; }

static int returns(const Band& band) {
    int count = 0;
    for (int c : band.hand) count += band.of(c).recycles;
    for (int c : band.deck) count += band.of(c).recycles;
    for (auto g : band.gear) if (g.card != NONE && band.of(g.card).recycles) count += band.of(g.card).charge ? g.charges : 2;
    return count;
}

struct Field {
    List<int, 3> left, blows, guards;
    int health = 0, ready = 0, hardest = 0, all = 0;

    Field(const Band& band, const Side& side, Row& total) : left(band.remaining()) {
        int charged = 0, worn = 0, to3 = 0, to6 = 0, to10 = 0, weakest = 999, guarded = 0;
        total.add(side.stars[band.stars.n - 1]);
        for (int slot = 0; slot < band.stars.n; slot++) {
            int card = band.stars[slot].card, blow = 0, n = left[slot];
            total.add((slot ? side.star : side.leader)[id(band, card)]);
            auto standing = band.modifiers(slot);
            for (auto& strike : band.of(card).strikes) blow = std::max(blow, attack_damage(strike.damage, band.during(standing, strike), {}));
            blows.add(blow), guards.add(standing.guard + standing.leader_guard);
            hardest = std::max(hardest, blow), all += blow, guarded += guards[slot];
            health += n, to3 += std::min(n, 3), to6 += std::min(n, 6), to10 += std::min(n, 10), weakest = std::min(weakest, n);
        }
        for (auto g : band.gear) {
            if (g.card == NONE) continue;
            int use = quarters(band.of(g.card).use);
            total.add(side.gear[id(band, g.card)]), total.add(side.charge[id(band, g.card)], g.charges);
            worn++, charged += use * g.charges;
            if (band.usable(g)) ready += std::max(use, 0) * std::max<int>(g.charges, 1) / 4;
        }
        total.weigh(side.field, {health, to3, to6, to10, left[0], weakest, worn, quarters(per_turn(band)), hardest, all, guarded, charged}, MOST);
        if (band.provoked) total.add(side.provoked[0]);
    }
};

static void threat(const State& state, int seat, const Side& side, const Field& by, const Field& on, int reach, Row& total) {
    auto& band = state.bands[seat];
    int at = stage(state, seat), hardest = by.hardest, all = by.all, count = by.blows.n, blow = 0, fells = 0, least = 999;
    bool rush = band.deck.n == 1;
    if (auto attackers = state.attackers(); at && attackers.n) {
        hardest = all = 0, count = attackers.n, rush = band.rush;
        for (int slot : attackers) hardest = std::max(hardest, by.blows[slot]), all += by.blows[slot];
    }
    for (int slot = 0; slot < on.left.n; slot++) {
        int damage = std::max(hardest - on.guards[slot], 0);
        blow = std::max(blow, std::min(damage, on.left[slot])), least = std::min(least, on.guards[slot]);
        if (damage >= on.left[slot]) fells = std::max(fells, on.blows[slot] + 1);
    }
    int margin = std::clamp((rush ? all - count * least : blow) + reach + by.ready - on.health, -24, 8) + 24;
    total.add(side.lethal[(at * 2 + rush) * 8 + std::clamp(margin / 3 - 8, -5, 2) + 5]);
    total.weigh(side.threat, {std::min(blow, 40), std::min(fells, 40), margin});
}

// bots/evaluation.py. `known` has a bit for each card that was in the hand.
static double chance(const State& state, int seat, int known) {
    auto& band = state.bands[seat];
    if (band.out || state.phase == OVER) return !band.out;
    Row total = bias[0];
    Field field(band, own, total);
    int fresh = 0, held = 0, undrawn = 0, reach = 0, unseen_reach = 0, own_returns = returns(band), at = stage(state, seat);
    auto unseen = [&](int c) { total.add(own.unseen[id(band, c)]), undrawn += quarters(band.of(c).held), unseen_reach += band.of(c).reach; };
    for (int c : band.deck) unseen(c);
    for (int c : band.hand)
        if (known >> c & 1) total.add(own.hand[id(band, c)]), held += quarters(band.of(c).held), reach += band.of(c).reach;
        else unseen(c), fresh++;
    reach = std::min(reach, MOST) + std::min(unseen_reach, MOST) * fresh / std::max(band.deck.n + fresh, 1);
    total.add(fresh_row[0], fresh);
    total.weigh(own.cards, {band.hand.n, band.deck.n, std::min(held, MOST), std::min(undrawn, MOST), reach, own_returns});
    total.add(own.deck[std::min<int>(band.deck.n, 5) * 3 + at]);
    total.add(moment[(at * 2 + (state.round == 1)) * 4 + state.attackers().n]);
    int order[6] = {}, place = 0, threats[5], whole = 0, unshared = SHARES;
    for (int other : state.rivals(state.turn)) order[other] = ++place;
    auto rivals = state.rivals(seat);
    if (rivals.n > 1) total.add(crowd[(rivals.n - 1) * 6 + std::min(order[seat], 5)]);
    for (int i = 0; i < rivals.n; i++) {
        int lasts = state.bands[rivals[i]].deck.n + returns(state.bands[rivals[i]]) + 2;
        whole += threats[i] = lasts * lasts;
    }
    for (int i = rivals.n; i--;) {
        int rival = rivals[i], share = i ? SHARES * threats[i] / whole : unshared, worth = 0, far = 0;
        auto& foe = state.bands[rival];
        Row part;
        Field other(foe, theirs, part);
        for (auto* pile : {&foe.hand, &foe.deck})
            for (int c : *pile) part.add(theirs.unseen[id(foe, c)]), worth += quarters(foe.of(c).held), far += foe.of(c).reach;
        int count = std::max(foe.hand.n + foe.deck.n, 1), their_stage = stage(state, rival), their_returns = returns(foe);
        worth = std::min(worth, MOST), far = std::min(far, MOST) * std::min(foe.hand.n + !their_stage, count) / count;
        int in_hand = int(std::floor(double(worth * foe.hand.n) / count));
        part.weigh(theirs.cards, {foe.hand.n, foe.deck.n, in_hand, worth - in_hand, far, their_returns});
        part.add(theirs.deck[std::min<int>(foe.deck.n, 5) * 3 + their_stage]);
        int lead = band.deck.n - foe.deck.n + ((order[seat] ?: 9) > (order[rival] ?: 9));
        part.add(bare_clock[std::clamp(lead, -2, 4) + 2]);
        part.add(clock_rows[(std::clamp(lead + own_returns - their_returns, -3, 5) + 3) * 4 + std::min<int>({band.deck.n, foe.deck.n, 3})]);
        threat(state, seat, own, field, other, reach, part), threat(state, rival, theirs, other, field, far, part);
        total.add(part, share), unshared -= share;
    }
    int sum = total.at[0];
    for (int i = 1; i < LANES; i++) sum += std::max(total.at[i], 0) * (i <= adding ? 1 : -1);
    return 1 / (1 + exp(-std::clamp(sum / 0x1p20, -30.0, 30.0)));
}

// bots/search.py
static int coming(const State& state, int seat, Modifiers guards, bool all) {
    auto& band = state.bands[seat];
    int total = 0;
    for (int slot : state.attackers()) {
        int best = 0;
        auto standing = band.modifiers(slot);
        for (auto& strike : band.of(band.stars[slot].card).strikes) {
            int damage = attack_damage(strike.damage, band.during(standing, strike), guards);
            for (auto& e : strike.after) damage += 2 * e.n * (e.verb == DAMAGE);
            best = std::max(best, damage);
        }
        total = all ? total + best : std::max(total, best);
    }
    return total;
}

static double stored(const State& state, int seat) {
    auto& band = state.bands[seat];
    double total = 0;
    for (int c : band.hand) if (state.phase == PLAYING || band.of(c).kind == INSTANT) total += band.of(c).reach;
    for (auto g : band.gear)
        if (state.phase == PLAYING && g.card != NONE)
            total += std::max(band.of(g.card).use, 0.0) * (std::max<int>(g.charges, 1) * band.usable(g)) + band.of(g.card).replaced;
    return total;
}

static double reach(const State& state, int seat) {
    auto& band = state.bands[seat];
    int draws = 0, stars = 0;
    bool by_attack = false, burns = false;
    for (int c : band.hand) draws += band.of(c).draws, stars += band.of(c).kind == STAR;
    for (auto g : band.gear) if (band.usable(g)) draws += band.of(g.card).draws;
    for (auto& s : band.stars) for (auto& k : band.of(s.card).strikes) for (auto& e : k.after) by_attack |= e.verb == DRAW;
    for (auto& e : band.of(band.stars[0].card).effects) burns |= e.verb == DAMAGE;
    draws += by_attack;
    double total = stored(state, seat);
    if (band.rush || draws >= band.deck.n) total += coming(state, seat, {}, true) + (band.rush ? 0 : 6), total += 4 * stars;
    else total += coming(state, seat, {}, false) + 2 * draws;
    return total + burns * band.hand.n;
}

static bool lethal_line(const State& state, int seat, Action& first) {
    auto rivals = state.rivals(seat);
    if (rivals.n > 1) return false;
    int rival = rivals[0], count = 1;
    struct Line { double promise; State state; Action first; };
    static Line frontiers[2][4];
    frontiers[0][0].state = state;
    for (int depth = 0; depth < 16 && count; depth++) {
        Line *frontier = frontiers[depth % 2], *next = frontiers[1 - depth % 2];
        int kept = 0;
        for (int i = 0; i < count; i++) {
            auto& before = frontier[i].state;
            auto& band = before.bands[seat];
            if (reach(before, seat) < before.bands[rival].health_left()) continue;
            bool triggered = band.triggered(ON_GROOVE).n || band.triggered(ON_EQUIP).n;
            Actions legal;
            before.legal(legal, seat);
            for (auto a : legal) {
                if (a.move == END_TURN) continue;
                auto& card = band.of(a.card);
                if (!(a.move == EQUIP || card.kind == STAR || triggered || card.reach || card.draws)) continue;
                State after = before.unanswered(seat, a);
                auto &mine = after.bands[seat], &foe = after.bands[rival];
                if (mine.out) continue;
                first = depth ? frontier[i].first : a;
                if (after.phase == OVER) return true;
                double promise = coming(after, seat, foe.modifiers(0), mine.rush) + 0.6 * stored(after, seat)
                    - foe.health_left() - foe.stars.n / 4.0 - mine.deck.n;
                int place = 0;
                while (place < kept && next[place].promise > promise) place++;
                if (place == 3 || (place < kept && next[place].promise == promise)) continue;
                kept = std::min(kept + 1, 3);
                for (int j = kept - 1; j > place; j--) next[j] = next[j - 1];
                next[place] = {promise, after, first};
            }
        }
        count = kept;
    }
    return false;
}

// bots/evaluation.py
static State foreseen(const State& state, int seat, Action a) {
    if (int rival = state.rivals(seat)[0]; a.move == END_TURN && !state.bands[rival].deck.n) {
        State asking = state;
        asking.apply(seat, a);
        Actions answers;
        if (asking.to_answer.n && asking.to_answer[0] == rival) asking.legal(answers, rival);
        for (auto answer : answers)
            if (State saved = asking.unanswered(rival, answer); !saved.bands[rival].out) return saved;
    }
    return state.unanswered(seat, a);
}

// bots/levels.py
static Action choose(const State& table, int seat) {
    Actions legal;
    table.legal(legal, seat);
    if (legal.n == 1) return legal[0];
    State state = table.imagine(seat);
    Action best;
    if (!state.stack.n && lethal_line(state, seat, best)) return best;
    int known = 0;
    for (int c : state.bands[seat].hand) known |= 1 << c;
    double top = -1;
    for (auto a : legal)
        if (double after = chance(foreseen(state, seat, a), seat, known); after > top) top = after, best = a;
    return best;
}

// Each list of rows is its length, and then LANES numbers a row.
extern "C" void learn(int units_adding, const int32_t* next) {
    adding = units_adding;
    auto read = [&](Rows& rows) {
        rows.resize(*next++);
        for (auto& row : rows) std::copy(next, next + LANES, row.at), next += LANES;
    };
    for (auto* s : {&own, &theirs})
        for (auto* rows : {&s->unseen, &s->hand, &s->leader, &s->star, &s->gear, &s->charge, &s->field, &s->cards, &s->stars, &s->deck, &s->provoked, &s->threat, &s->lethal}) read(*rows);
    for (auto* rows : {&clock_rows, &bare_clock, &moment, &crowd, &fresh_row, &bias}) read(*rows);
}

// The pool as twin.py lays it out.
extern "C" void load(const double* next) {
    auto script = [&](bool leader) {
        Script lines(*next++);
        for (auto& e : lines) {
            for (int* field : {&e.when, &e.condition, &e.verb, &e.n, &e.to}) *field = *next++;
            for (int stars = 1; stars <= 3; stars++) e.price[stars] = *next++;
            e.leader = leader;
        }
        return lines;
    };
    pool.assign(*next++, {});
    for (auto& c : pool) {
        for (int* field : {&c.kind, &c.health, &c.charge, &c.choice, &c.answers, &c.redirects, &c.reach, &c.recycles, &c.draws}) *field = *next++;
        for (double* field : {&c.held, &c.use, &c.replaced}) *field = *next++;
        c.effects = script(c.kind == STAR);
        for (auto& e : c.effects) c.on[e.when].push_back(e);
        c.strikes.resize(*next++);
        for (auto& s : c.strikes) {
            s.damage = *next++, s.during = script(false), s.after = script(false);
            for (int stars = 1; stars <= 3; stars++) s.price[stars] = *next++;
        }
    }
}

// A deck is 13 bytes: its cards, and the places of its starting Stars, filled up with 255.
// Gives the winner + 8 * knock-out + 16 * out before a first turn + 32 * turns.
extern "C" int play(int count, const uint8_t* decks, uint64_t seed) {
    seats = count, stream = seed;
    State state;
    for (int seat = 0; seat < seats; seat++, decks += SIZE + 3) {
        auto& band = state.bands[seat];
        band.seat = seat;
        for (int c = 0; c < SIZE; c++) lists[seat][c] = &pool[decks[c]], band.deck.add(c);
        band.deck.mix();
        for (int i = SIZE; i < SIZE + 3; i++) if (decks[i] < SIZE) band.deck.remove(decks[i]), band.stars.add({int8_t(decks[i])});
        for (int i = 0; i < HAND; i++) band.hand.add(band.deck[--band.deck.n]);
    }
    state.begin_turn();
    while (state.phase != OVER) {
        int seat = state.to_answer.n ? state.to_answer[0] : state.turn;
        state.apply(seat, choose(state, seat));
    }
    bool knocked_out = state.bands[state.last_loser].out == KNOCK_OUT;
    return state.rivals(state.last_loser)[0] + 8 * knocked_out + 16 * state.early + 32 * state.turns;
}
