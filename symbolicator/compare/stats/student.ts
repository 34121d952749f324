/** The t that Student's distribution exceeds in size with this chance. The degrees of freedom are rounded down. */
export function criticalT(chance: number, freedom: number): number {
  let [low, high] = [0, Math.PI / 2];
  const whole = Math.max(1, Math.floor(freedom));
  for (let step = 0; step < 40; step++) {
    const angle = (low + high) / 2;
    if (1 - chanceWithin(angle, whole) > chance) low = angle;
    else high = angle;
  }
  return Math.sqrt(whole) * Math.tan(high);
}

/** For whole degrees of freedom the distribution is a finite series, in the angle whose tangent is t / √freedom. */
function chanceWithin(angle: number, freedom: number): number {
  const isOdd = freedom % 2 === 1;
  const cos = Math.cos(angle);
  let series = 0;
  for (let power = +isOdd, term = isOdd ? cos : 1; power <= freedom - 2; power += 2) {
    series += term;
    term *= (cos * cos * (power + 1)) / (power + 2);
  }
  return isOdd ? ((angle + Math.sin(angle) * series) * 2) / Math.PI : Math.sin(angle) * series;
}
