// Which of the things that touch the paper are drawing, and which is the hand that rests on it.
import type { Stroke } from '../../../../shared/games/pass-the-picture/strokes.ts';

/** In CSS pixels, about a centimetre: a resting hand shifts less. */
const SHIFT = 40;
/** In CSS pixels, wider than a fingertip. Many screens report no size, so it is never the only sign. */
const BROAD = 70;

/** A finger, palm, stylus or mouse, from when it lands until it lifts. */
export class Contact {
  readonly stroke: Stroke;
  /** When its latest point was added. */
  at: number;
  /** `doubted` draws only if it travels. `palm` never does. */
  role: 'drawing' | 'doubted' | 'palm' = 'drawing';
  private readonly landing: PointerEvent;
  private reach = 0;
  private size = 0;

  constructor(landing: PointerEvent, stroke: Stroke) {
    this.landing = landing;
    this.stroke = stroke;
    this.at = landing.timeStamp;
    this.measure(landing);
  }

  get isTouch(): boolean {
    return this.landing.pointerType === 'touch';
  }

  get isPen(): boolean {
    return this.landing.pointerType === 'pen';
  }

  get isResting(): boolean {
    return this.isTouch && this.reach < Math.max(SHIFT, this.size);
  }

  get draws(): boolean {
    return this.role === 'drawing' || (this.role === 'doubted' && !this.isResting);
  }

  measure({ clientX, clientY, width, height }: PointerEvent): void {
    this.reach = Math.max(this.reach, Math.hypot(clientX - this.landing.clientX, clientY - this.landing.clientY));
    this.size = Math.max(this.size, width, height);
    if (this.size >= BROAD) this.doubt();
  }

  doubt(): void {
    if (this.role === 'drawing') this.role = 'doubted';
  }
}

/** `others` were on the paper when `contact` landed. */
export function judgeLanding(contact: Contact, others: Contact[]): void {
  for (const other of others) {
    // While a stylus is on the paper, a touch is the hand that holds it.
    if (contact.isPen && other.isTouch) other.role = 'palm';
    else if (other.isPen && contact.isTouch) contact.role = 'palm';
    else if (other.draws && !other.isResting) contact.doubt();
    else if (contact.draws) other.doubt();
  }
}

/** What has rested through the whole of another's stroke is a palm, however far it creeps afterwards. */
export function judgeStroke(finished: Contact, all: Contact[]): void {
  for (const earlier of all.slice(0, all.indexOf(finished))) if (earlier.isResting) earlier.role = 'palm';
}
