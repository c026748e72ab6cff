title: Parcels
criteria:
  - id: postage
    title: Postage of both kinds of parcel
    points: 3
    cases:
      - run: System.out.printf("%.2f%n", new Parcel("Leeds", 2.5).postage());
      - run: System.out.printf("%.2f%n", new Parcel("York", 14).postage());
      - run: |
          for (double kg : new double[] {0.75, 10, 10.5}) {
            Parcel parcel = new ExpressParcel("Bath", kg);
            System.out.printf("%.2f%n", parcel.postage());
          }
  - id: describe
    title: toString gives the town and the postage
    points: 2
    cases:
      - run: System.out.println(new Parcel("Derby", 4));
      - run: System.out.println(new Parcel("Hull", 1.25));
      - run: System.out.println(new ExpressParcel("Truro", 6.5));
  - id: checks
    title: Refuses a weight of zero or less
    points: 1
    cases:
      - run: |
          try { new Parcel("Ely", 0); System.out.println("accepted"); }
          catch (IllegalArgumentException e) { System.out.println("refused"); }
      - run: |
          try { new ExpressParcel("Ely", -2); System.out.println("accepted"); }
          catch (IllegalArgumentException e) { System.out.println("refused"); }
      - run: |
          try { new Parcel("Ely", 0.1); System.out.println("accepted"); }
          catch (IllegalArgumentException e) { System.out.println("refused"); }
  - { id: inherits, points: 1, uses: [extends] }
