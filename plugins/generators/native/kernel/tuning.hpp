// The constants that were found by experiment, apart from the scores in schedule.cpp.
// None affects whether a layout is valid; all affect which one a seed gives.
#pragma once

namespace cwkit::layout {

// Work stands in for time. These amounts make a unit take about as long whatever the words.
inline constexpr int WORK_PER_STEP = 200;
inline constexpr int WORK_PER_TOGGLE = 25;   // putting or removing a word
inline constexpr int WORK_PER_LETTER = 2;    // of a word that is put in a new place
inline constexpr int WORK_PER_SCAN = 70;     // and 1 for each letter tested against a chunk
inline constexpr int WORK_PER_PLACE = 10;    // that a scan finds
inline constexpr int WORK_PER_NEAR_MISS = 5;  // per letter tested against a chunk
inline constexpr int WORK_PER_FLOODED = 20;  // per word
inline constexpr int WORK_PER_RECORDED = 4;  // per word

// Each worker's work at the usual effort: a base and so much a word, but at most TINY_WORK times
// the fourth power of the number of words, since a tiny quiz is soon at its best.
inline constexpr int BASE_WORK = 360'000'000;
inline constexpr int WORK_PER_WORD = 3'800'000;
inline constexpr int TINY_WORK = 12'000;

// The initial layout's box. These are percentages.
inline constexpr int INITIAL_ROOM = 240;  // cells per letter
inline constexpr int INITIAL_ROOM_BARRED = 140;
inline constexpr int INITIAL_ASPECT = 125;  // columns per row
inline constexpr int INITIAL_GROWTH = 150;  // of the area, from one try to the next

// Further initial layouts are tried for fewer pieces: more of them where they are cheap.
inline constexpr int INITIAL_RETRY_WORDS = 200;
inline constexpr int LEAST_INITIAL_RETRIES = 2;
inline constexpr int MOST_INITIAL_RETRIES = 8;

// Ruining.
inline constexpr int PATCH_ATTEMPTS = 4;  // to find one that is not empty
inline constexpr int FORCE_PERCENT = 35;  // of moves force a waiting word in
inline constexpr int FRAGMENT_WORDS = 4;  // the largest cut-off group that is removed

// Rebuilding.
inline constexpr int WAITING_SAMPLE = 8;   // waiting words tried in a move
inline constexpr int ORDER_NOISE = 65;     // added at random to the values that order the words
inline constexpr int NEAR_REACH = 3;       // lines from the patch's middle, for a waiting word
inline constexpr int FAR_REACH = 60;       // and for a removed one
inline constexpr int POSSIBLE_GAIN = 220;  // the most that the rest of a move may gain,
inline constexpr int POSSIBLE_GAIN_PER_WORD = 130;  // plus this and the value of each word to come
inline constexpr int MORE_PIECES_PERCENT = 60;  // that a move which began a piece begins another

// Words with homes.
inline constexpr int SEND_HOME_PERCENT = 20;     // of moves force a word back to its home
inline constexpr int LEAST_HOMING_PERCENT = 40;  // of a move's words go home if they can; up to all
inline constexpr int COOLING_STEPS = 8;          // in a round
inline constexpr int ATTEMPTS_PER_LENGTH = 6;    // after which attempts last a round longer
inline constexpr int TIGHT_ATTEMPT_PERCENT = 60;  // of attempts are in a box that beats the best,
inline constexpr int TIGHT_REDUCTION_PERCENT = 20;  // by up to this much of its area
inline constexpr int LEAST_FREE_WORDS = 3;       // added to the words that move, to size the work

// Every so many moves, waiting words gain a bonus and all bonuses decay.
inline constexpr int BONUS_EVERY = 24;
inline constexpr int BONUS_DECAY = 32;
inline constexpr int BONUS_PER_POINT = 16;

// Attempts. Each is several times as long as the last, up to a length past which a fresh start
// pays better.
inline constexpr int FIRST_ATTEMPT_WORK = 100'000;  // per word
inline constexpr int LONGEST_ATTEMPT_WORK = 1500;   // times the fourth power of the number of words
inline constexpr int ATTEMPT_GROWTH = 6;
inline constexpr int WORK_PER_CHECK = 50'000;  // between checks of the attempt's progress
inline constexpr int WIDEN_FROM = 72;  // percent of the attempt; then after each half of the rest
inline constexpr int WIDENINGS = 4;
inline constexpr int WIDEN_PERCENT = 1;  // of the columns, and one more

// By how many thousandths of the best area an attempt's box is smaller.
inline constexpr int REDUCTION = 60;            // if it is longer than the last attempt
inline constexpr int REDUCTION_AGAIN = 22;      // if it is not
inline constexpr int REDUCTION_HALVED_AT = 35;  // words; with fewer it is smaller still
inline constexpr int REDUCTION_SPREAD = 25;     // percent more in one worker, and less in the other

// Choosing among boxes, in hundredths of a cell.
inline constexpr int KEPT_CELL_RATING = 45;  // in the middle of an attempt, per cell not cropped
inline constexpr int BOX_NOISE = 1'500;      // per column, divided by the number of words,
inline constexpr int LEAST_BOX_NOISE = 50;   // but at least this

}  // namespace cwkit::layout
