#include "placed_words.hpp"

#include <algorithm>
#include <cstring>

namespace cwkit::fill {
namespace {

constexpr std::size_t BUCKETS_PER_ENTRY = 16;

u32 copies(const Group& group, const u8* word) {
    return group.copies({reinterpret_cast<const char*>(word), group.width});
}

}  // namespace

PlacedWords::PlacedWords(const Problem& problem)
    : problem_(problem),
      run_width_((u64{problem.max_shared.value_or(NONE)} + 1) * problem.alphabet.digits()) {
    std::size_t entries = problem.max_shared ? 2 * problem.square_count : problem.slots.size();
    std::size_t buckets = 256;
    while (buckets < entries * BUCKETS_PER_ENTRY) buckets *= 2;
    heads_.assign(buckets, NONE);
}

u32 PlacedWords::count(u32 bucket, const u8* letters, u32 width, u32 except_slot) const {
    for (u32 at = heads_[bucket]; at != NONE; at = entries_[at].next) {
        const Entry& entry = entries_[at];
        if (entry.width == width && entry.slot != except_slot &&
            std::memcmp(entry.letters, letters, width) == 0)
            return entry.earlier + 1;
    }
    return 0;
}

bool PlacedWords::place(u32 slot, const u8* word) {
    const Group& group = problem_.groups[problem_.slots[slot].group];
    const u32 width = u32(std::min<u64>(group.width, run_width_));
    for (u32 start = 0; start + width <= group.width; start += problem_.alphabet.digits()) {
        u32 bucket = bucket_of(word + start, width);
        u32 others = count(bucket, word + start, width, slot);
        if (others && (width == run_width_ || others >= copies(group, word))) return false;
        entries_.push_back({word + start, width, slot, bucket, heads_[bucket], others});
        heads_[bucket] = u32(entries_.size() - 1);
    }
    return true;
}

bool PlacedWords::is_used_up(const Group& group, const u8* word) const {
    const u32 width = u32(std::min<u64>(group.width, run_width_));
    const u32 placed = count(bucket_of(word, width), word, width, NONE);
    return placed && (width == run_width_ || placed >= copies(group, word));
}

}  // namespace cwkit::fill
