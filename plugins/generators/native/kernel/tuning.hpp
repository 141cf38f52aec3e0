// The constants that were found by experiment, apart from the scores in schedule.cpp.
// None affects whether a layout is valid; all affect which one a seed gives.
#pragma once

namespace cwkit::layout {

// Work stands in for time. These prices make a unit take about as long whatever the words.
inline constexpr int kWorkPerStep = 200;
inline constexpr int kWorkPerToggle = 25;   // putting or lifting a word
inline constexpr int kWorkPerLetter = 2;    // of that word
inline constexpr int kWorkPerScan = 70;     // and 1 for each letter tested against a chunk
inline constexpr int kWorkPerPlace = 10;    // that a scan finds
inline constexpr int kWorkPerFlooded = 20;  // per word
inline constexpr int kWorkPerRecorded = 4;  // per word

// Each lane's work at the usual effort: a base and so much a word, but at most kTinyWork times the
// fourth power of the number of words, since a tiny quiz is soon at its best.
inline constexpr int kBaseWork = 340'000'000;
inline constexpr int kWorkPerWord = 3'000'000;
inline constexpr int kTinyWork = 12'000;

// The draft's box. These are percentages.
inline constexpr int kDraftRoom = 240;  // cells per letter
inline constexpr int kDraftRoomBarred = 140;
inline constexpr int kDraftAspect = 125;  // columns per row
inline constexpr int kDraftGrowth = 150;  // of the area, from one draft to the next

// Further drafts are made in the hope of fewer pieces: more of them where they are cheap.
inline constexpr int kDraftRetryWords = 200;
inline constexpr int kLeastDraftRetries = 2;
inline constexpr int kMostDraftRetries = 8;

// Ruining.
inline constexpr int kPatchAttempts = 4;  // to find one that is not empty
inline constexpr int kForcePercent = 5;   // of moves force a waiting word in
inline constexpr int kForceAttempts = 4;  // places compared for it
inline constexpr int kStrayWords = 6;     // the largest cut-off group that is lifted

// Rebuilding.
inline constexpr int kWaitingSample = 8;  // waiting words tried in a move
inline constexpr int kOrderNoise = 50;    // added at random to the values that decide the turns
inline constexpr int kNearReach = 2;      // lines from the patch's middle, for a waiting word
inline constexpr int kFarReach = 60;      // and for a lifted one
inline constexpr int kHope = 300;         // the most that the rest of a move is expected to gain,
inline constexpr int kHopePerWord = 150;  // with this and its value for each lifted word to come
inline constexpr int kMoreIslandsPercent = 60;  // that a move which began a piece may begin another

// Every so many moves, waiting words gain favour and all words lose a part of theirs.
inline constexpr int kFavourEvery = 24;
inline constexpr int kFavourFade = 32;
inline constexpr int kFavourPerPoint = 16;

// Attempts. Each is several times as long as the last, up to a length past which a fresh start
// pays better.
inline constexpr int kFirstAttemptWork = 100'000;  // per word
inline constexpr int kLongestAttemptWork = 1500;   // times the fourth power of the number of words
inline constexpr int kAttemptGrowth = 6;
inline constexpr int kWorkPerLook = 50'000;  // between looks at how far the attempt has come
inline constexpr int kCooledAt = 92;         // percent of the attempt
inline constexpr int kReliefFrom = 72;       // percent; later reliefs come after half of the rest
inline constexpr int kReliefs = 4;
inline constexpr int kReliefPercent = 1;  // of the columns, and one more

// By how many thousandths of the best area an attempt's box is smaller.
inline constexpr int kSqueeze = 60;          // if it is longer than the last attempt
inline constexpr int kSqueezeAgain = 22;     // if it is not
inline constexpr int kSqueezeHalvedAt = 30;  // words; fewer words are squeezed less still
inline constexpr int kSqueezeSpread = 25;    // percent more in one lane, and less in the other

// Choosing among boxes, in hundredths of a cell.
inline constexpr int kKeptCellAppeal = 30;  // in the middle of an attempt, per cell not cropped
inline constexpr int kBoxNoise = 1'500;     // per column, divided by the number of words,
inline constexpr int kLeastBoxNoise = 50;   // but at least this

}  // namespace cwkit::layout
