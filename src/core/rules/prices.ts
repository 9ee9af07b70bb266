/** What a shop pays for one of an Item, at a percentage of its price. It rounds in its own favor. */
export function offerFor(price: number, rate = 100): number {
  return Math.floor((price * rate) / 100);
}

/** Each one's equal share of some money. What cannot be shared stays where it is. */
export function shareOf(amount: number, sharers: number): number {
  return Math.floor(amount / sharers);
}
