import { TimeSlice } from '../streams';

const PIECE_CHARACTERS = 32_768;

/** Feeds text to a streaming parser, giving way to the event loop. */
export async function* piecesOf(text: string): AsyncGenerator<string> {
  const slice = new TimeSlice();
  for (let start = 0, end; start < text.length; start = end) {
    end = start + PIECE_CHARACTERS;
    // The halves of a surrogate pair stay together.
    end += (text.codePointAt(end - 1) ?? 0) > 0xffff ? 1 : 0;
    yield text.slice(start, end);
    if (slice.isOver) {
      await slice.giveWay();
    }
  }
}
