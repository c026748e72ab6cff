import { commentCriteria, styleCriteria } from "../marking/index.ts";

/** The criteria that the keys `comments` and `style` ask for. */
export function stockCriteria({ comments, style }: { comments?: number; style?: number }) {
  return [...(comments ? commentCriteria(comments) : []), ...(style ? styleCriteria(style) : [])];
}
