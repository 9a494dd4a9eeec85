/** A file, which is never packed. A deck with photographs can be 10 MB. */
export const MAX_FILE_MB = 25;
/** What a link or a loop may unpack to. */
export const MAX_UNPACKED_MB = 4;
/** What a link or a loop may hold. */
export const MAX_PACKED_KB = 128;
/** The longest link that is offered. Few messaging apps take more. */
export const MAX_LINK_LENGTH = 64_000;
/** Lists and objects within one another, in a body. */
export const MAX_NESTING = 40;
