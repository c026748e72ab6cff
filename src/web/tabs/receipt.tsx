import { type Bill, GROCERY_BANDS } from "../../programs/index.ts";

export function Receipt({ bill }: { bill: Bill }) {
  const { band } = bill;
  return (
    <table class="receipt">
      <caption class="caption">Receipt</caption>
      <tbody>
        {bill.lines.map(({ item, quantity, price, amount }) => (
          <ReceiptLine key={item} label={item} working={`${quantity} × $${price}`} amount={`$${amount}`} />
        ))}
      </tbody>
      <tbody>
        <ReceiptLine label="Subtotal" working={band.name} amount={`$${bill.subtotal}`} />
        <ReceiptLine
          label="Discount"
          working={`${band.percentOff}% off all but seafood`}
          amount={`−$${bill.discount}`}
        />
      </tbody>
      <tfoot>
        <ReceiptLine label="Amount due" working={`$${bill.total} to the cent`} amount={`$${bill.due}`} />
        <ReceiptLine
          label="Points"
          working={bill.member ? `${band.pointsPerDollar} × ${bill.total}, rounded` : "for members only"}
          amount={String(bill.points)}
        />
      </tfoot>
    </table>
  );
}

function ReceiptLine({ label, working, amount }: Record<"label" | "working" | "amount", string>) {
  return (
    <tr>
      <th scope="row">
        <span>{label}</span> <span class="hint">{working}</span>
      </th>
      <td>{amount}</td>
    </tr>
  );
}

export function Bands({ bill }: { bill: Bill }) {
  return (
    <div class="bands">
      <h2 class="caption">The subtotal picks the band</h2>
      <ul class="tiles">
        {GROCERY_BANDS.map(({ name, percentOff, pointsPerDollar }) => (
          <li key={name} class={name === bill.band.name ? "applies" : undefined}>
            <b>{name}</b> {percentOff}% off, {pointsPerDollar} × points{" "}
            {name === bill.band.name && <strong>✓ this basket</strong>}
          </li>
        ))}
      </ul>
    </div>
  );
}
