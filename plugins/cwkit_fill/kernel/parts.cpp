#include "parts.hpp"

#include <map>

#include "diver.hpp"

namespace cwkit::fill {
namespace {

constexpr u64 WORK_PER_STEP = 1000;
constexpr u64 MOST_STEPS = u64{1} << 50;
constexpr u64 MOST_FILLS = 4096;
constexpr std::size_t MOST_FILL_SYMBOLS = 1 << 20;

// Translates between a part, which speaks of squares and symbols, and a board.
class Scope {
public:
    Scope(const Part& part, Board& board)
        : part_(part), board_(board), alphabet_(board.model().problem.alphabet), digits_(alphabet_.digits()) {
        const Problem& problem = board.model().problem;
        for (const auto& fixed : part.fixed) problem.check_square(fixed.first);
        for (const auto& [square, symbols] : part.excluded) {
            problem.check_square(square);
            excluded_[square] += symbols;
        }
        for (auto& [square, symbols] : excluded_) std::sort(symbols.begin(), symbols.end());
    }

    // Narrows the board to the part. False if that shows that it has no fill.
    bool enter() {
        for (auto [square, symbol] : part_.fixed)
            if (!board_.fix_square(square, symbol)) return false;
        for (const auto& excluded : excluded_) {
            const u32 square = excluded.first;
            LetterSet letters[Alphabet::MOST_DIGITS] = {};
            for (Symbol symbol : alphabet_.symbols())
                for (u32 digit = 0; digit < digits_ && !excludes(square, symbol); digit++)
                    letters[digit] |= only(alphabet_.spell(symbol)[digit]);
            for (u32 digit = 0; digit < digits_; digit++)
                if (!board_.limit(square * digits_ + digit, letters[digit])) return false;
        }
        return board_.propagate();
    }

    // Whether the board's fill is in the part. With several digits, `enter` may let others in.
    bool holds_fill() const {
        return digits_ == 1 || std::none_of(excluded_.begin(), excluded_.end(), [&](const auto& excluded) {
                   return excludes(excluded.first, *fixed_symbol(excluded.first));
               });
    }

    // One part for each branch with untried letters, the deepest last. It undoes the board.
    std::vector<Part> left_by(const Search& search) {
        std::vector<double> shares{part_.share};
        std::vector<u32> squares;  // those to describe, in the order in which they came to matter
        std::vector<std::size_t> square_counts;
        std::vector<bool> listed(board_.model().problem.square_count);
        auto list = [&](u32 square) {
            if (!listed[square]) squares.push_back(square);
            listed[square] = true;
        };
        for (const auto& fixed : part_.fixed) list(fixed.first);
        for (const auto& excluded : excluded_) list(excluded.first);
        for (const Search::Frame& frame : search) {
            list(frame.branch.cell / digits_);
            square_counts.push_back(squares.size());
            if (&frame + 1 != search.end()) shares.push_back(shares.back() * frame.share(only(frame.letter)));
        }
        std::vector<Part> parts;
        for (std::size_t depth = square_counts.size(); depth--;) {
            const Search::Frame& frame = search.begin()[depth];
            if (!frame.branch.untried) continue;
            board_.undo(frame.mark);
            board_.limit(frame.branch.cell, frame.branch.untried);
            Part part;
            part.share = shares[depth] * frame.share(frame.branch.untried);
            if (std::all_of(squares.data(), squares.data() + square_counts[depth],
                            [&](u32 square) { return describe(square, part); }))
                parts.push_back(std::move(part));
        }
        std::reverse(parts.begin(), parts.end());
        return parts;
    }

private:
    bool excludes(u32 square, Symbol symbol) const {
        auto found = excluded_.find(square);
        return found != excluded_.end() && std::binary_search(found->second.begin(), found->second.end(), symbol);
    }

    // Nothing if the square is open, or its digits spell no symbol.
    std::optional<Symbol> fixed_symbol(u32 square) const {
        Alphabet::Spelling spelling;
        for (u32 digit = 0; digit < digits_; digit++) {
            LetterSet letters = board_.letters(square * digits_ + digit);
            if (!is_single(letters)) return {};
            spelling[digit] = u8(lowest_bit(letters));
        }
        return alphabet_.read(spelling.data());
    }

    // Adds to `part` what the board and this part allow in a square. False if that is nothing.
    bool describe(u32 square, Part& part) const {
        if (std::optional<Symbol> symbol = fixed_symbol(square)) {
            part.fixed.emplace_back(square, *symbol);
            return !excludes(square, *symbol);
        }
        std::u32string allowed, barred;
        for (Symbol symbol : alphabet_.symbols()) {
            bool fits = !excludes(square, symbol);
            for (u32 digit = 0; digit < digits_; digit++)
                fits &= (board_.letters(square * digits_ + digit) & only(alphabet_.spell(symbol)[digit])) != 0;
            (fits ? allowed : barred).push_back(symbol);
        }
        if (allowed.size() == 1) part.fixed.emplace_back(square, allowed[0]);
        else if (!barred.empty()) part.excluded.emplace_back(square, std::move(barred));
        return !allowed.empty();
    }

    const Part& part_;
    Board& board_;
    const Alphabet& alphabet_;
    const u32 digits_;
    std::map<u32, std::u32string> excluded_;
};

PartResult search_part(const Part& part, const RunOptions& options, const Poll& poll, Board& board,
                       Exhaustive& strategy) {
    PartResult result;
    Scope scope(part, board);
    if (!board.viable() || !scope.enter()) return result;
    const u64 work = std::min(options.steps, MOST_STEPS) * WORK_PER_STEP, start = board.work();
    bool stopped = false;
    const Poll poll_once = [&] { return stopped = stopped || poll(); };
    Fill fill;
    auto take_fill = [&] {
        if (!scope.holds_fill()) return;
        result.count++;
        if (!options.keep_fills) return;
        board.read(fill);
        result.fills += board.model().problem.text(fill);
    };

    if (options.first_only) {
        const Board::Mark top = board.mark();
        Random random(options.seed);
        Diver diver(board, random, poll_once);
        Search::Outcome outcome = Search::Outcome::paused;
        while (outcome == Search::Outcome::paused && !stopped && board.work() < start + work / 2)
            outcome = diver.dive(start + work / 2);
        if (outcome == Search::Outcome::exhausted) return result;
        if (outcome == Search::Outcome::found) {
            take_fill();
            result.remaining = scope.left_by(diver.search());
            return result;
        }
        board.undo(top);
    }

    Search search(board, strategy, poll_once);
    search.start();
    while (search.advance(start + work) == Search::Outcome::found) {
        take_fill();
        bool enough = options.keep_fills && (result.count >= MOST_FILLS || result.fills.size() >= MOST_FILL_SYMBOLS);
        if (enough || (options.first_only && result.count)) break;
    }
    result.remaining = scope.left_by(search);
    return result;
}

}  // namespace

std::unique_ptr<PartSearch::Worker> PartSearch::hire() {
    std::unique_lock lock(mutex_);
    if (idle_.empty()) {
        lock.unlock();
        return std::make_unique<Worker>(model_);
    }
    std::unique_ptr<Worker> worker = std::move(idle_.back());
    idle_.pop_back();
    return worker;
}

PartResult PartSearch::run(const Part& part, const RunOptions& options, const Poll& poll) {
    std::unique_ptr<Worker> worker = hire();
    worker->board.undo(worker->root);
    PartResult result = search_part(part, options, poll, worker->board, worker->strategy);
    std::lock_guard lock(mutex_);
    idle_.push_back(std::move(worker));
    return result;
}

}  // namespace cwkit::fill
