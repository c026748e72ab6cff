import { behavesLike, classQuestion, defineAssignment, type Scenario } from "answerkey/marking";

// The exercise: a class Account that never goes below zero.
class Account {
  constructor(
    private readonly owner: string,
    private balance: number,
  ) {}

  getOwner() {
    return this.owner;
  }

  getBalance() {
    return this.balance;
  }

  deposit(amount: number) {
    if (amount <= 0) throw new Error("A deposit must be positive.");
    this.balance += amount;
  }

  withdraw(amount: number) {
    if (amount > this.balance) return false;
    this.balance -= amount;
    return true;
  }
}

const opened = ["Account holder", 100];
const balance = ["getBalance"] as const;

function criterion(id: string, title: string, hint: string, inputs: Scenario[]) {
  return {
    id: `account.${id}`,
    title,
    points: 2,
    checks: [behavesLike({ label: title, hint, inputs, reference: Account })],
  };
}

export default defineAssignment({
  id: "bank-account",
  title: "Bank account",
  questions: [
    classQuestion({
      id: "account",
      name: "Account",
      methods: ["getOwner", "getBalance", "deposit", "withdraw"],
      criteria: [
        criterion("opening", "A new account has its owner and balance", "Store both arguments.", [
          [opened, ["getOwner"], balance],
        ]),
        criterion("deposit", "A deposit adds to the balance", "Throw an exception unless the amount is positive.", [
          [opened, ["deposit", 0.1], ["deposit", 0.2], balance],
          [opened, ["deposit", 0]],
          [opened, ["deposit", -5]],
        ]),
        criterion("withdraw", "A withdrawal needs enough money", "The whole balance may be withdrawn, and no more.", [
          [opened, ["withdraw", 30], balance],
          [opened, ["withdraw", 100], balance],
          [opened, ["withdraw", 100.01], balance],
        ]),
      ],
    }),
  ],
});
