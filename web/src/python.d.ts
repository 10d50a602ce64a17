// Written by `python build.py types` from the annotations in pyrules/_bridge. Do not edit it.
// Py.X is what Python sends, with every field. Py.In.X is what it takes, where defaults may be left out.

declare namespace Py {
  interface Calls {
    "table.view": {
      args: {
        fight: string;
      };
      result: TableView;
    };
  }

  type Pools = {
    hp: number;
    maximum: number;
    normal: number;
    reserve: number;
    temporary: number;
  };

  type Seat = {
    active: boolean;
    conditions: string[];
    health: string;
    name: string;
    pools: Pools | null;
    side: Side;
  };

  type Side =
    | "foes"
    | "party";

  type TableView = {
    made: number | null;
    phase: "camp" | "ended" | "running" | "setup";
    round: number;
    seats: Seat[];
  };

  namespace In {

  }
}
