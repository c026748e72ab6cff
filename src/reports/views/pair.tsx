import { printable } from "../../text.ts";
import { around, type Lines, type ListedFile, Listing } from "./listing.tsx";

interface Side {
  name: string;
  files: ListedFile[];
}

type LineRange = Lines & { file: string };

interface Props {
  one: Side;
  other: Side;
  passages: { one: LineRange; other: LineRange }[];
}

const MARGIN = 2;

/** Two students' code, a row for each passage that they share, so that reordered methods still stand side by side. */
export function Pair({ one, other, passages }: Props) {
  return (
    <div class="pair">
      <h3>{printable(one.name)}</h3>
      <h3>{printable(other.name)}</h3>
      {passages.flatMap((passage, at) => [
        <Excerpt key={`one ${at}`} side={one} place={passage.one} />,
        <Excerpt key={`other ${at}`} side={other} place={passage.other} />,
      ])}
    </div>
  );
}

function Excerpt({ side: { name, files }, place }: { side: Side; place: LineRange }) {
  const text = files.find(({ path }) => path === place.file)?.text ?? "";
  return (
    <figure>
      <figcaption>
        <span class="whose">{printable(name)}: </span>
        {printable(place.file)}, lines {place.from} to {place.to}
      </figcaption>
      <Listing text={text} marked={[place]} only={[around(place, MARGIN)]} />
    </figure>
  );
}
