// The five drills. They leave their arguments alone, and throw a RangeError if a precondition is broken.

/** The first and the last change places. */
export function swapEnds(nums: readonly number[]): number[] {
  need(nums.length > 0, "swapEnds needs an array that is not empty.");
  const swapped = [...nums];
  swapped[0] = last(nums);
  swapped[nums.length - 1] = nums[0];
  return swapped;
}

/** Are the firsts equal, or the lasts? */
export function commonEnd(a: readonly number[], b: readonly number[]): boolean {
  need(a.length > 0 && b.length > 0, "commonEnd needs two arrays that are not empty.");
  return commonEnds(a, b).length > 0;
}

export function commonEnds(a: readonly number[], b: readonly number[]): ("first" | "last")[] {
  const ends: ("first" | "last")[] = [];
  if (a[0] === b[0]) ends.push("first");
  if (last(a) === last(b)) ends.push("last");
  return ends;
}

export function countEvens(nums: readonly number[]): number {
  return nums.filter(isEven).length;
}

export function isEven(num: number): boolean {
  return num % 2 === 0;
}

/** The sum without any 13 and without any number right after a 13. */
export function sum13(nums: readonly number[]): number {
  return nums.filter(isLucky).reduce((sum, num) => sum + num, 0);
}

export function isLucky(num: number, at: number, nums: readonly number[]): boolean {
  return num !== 13 && nums[at - 1] !== 13;
}

/** Each 3 stays and gets a 4 after it. */
export function fix34(nums: readonly number[]): number[] {
  const fixed = [...nums];
  for (const [follower, four] of fix34Swaps(nums)) {
    fixed[four] = nums[follower];
    fixed[follower] = 4;
  }
  return fixed;
}

/** Left to right, each wrong follower of a 3 pairs off with a 4 that follows no 3. */
export function fix34Swaps(nums: readonly number[]): [follower: number, four: number][] {
  const wrongFollowers: number[] = [];
  const looseFours: number[] = [];
  nums.forEach((num, at) => {
    const followsThree = nums[at - 1] === 3;
    need(!(followsThree && num === 3), "fix34 needs an array in which no 3 is followed by a 3.");
    if (followsThree && num !== 4) wrongFollowers.push(at);
    if (!followsThree && num === 4) looseFours.push(at);
  });
  need(last(nums) !== 3, "fix34 needs an array that does not end in a 3.");
  need(wrongFollowers.length === looseFours.length, "fix34 needs as many 3s as 4s.");
  return wrongFollowers.map((follower, pair) => [follower, looseFours[pair]]);
}

function last(nums: readonly number[]): number {
  return nums[nums.length - 1];
}

function need(precondition: boolean, message: string): void {
  if (!precondition) throw new RangeError(message);
}
