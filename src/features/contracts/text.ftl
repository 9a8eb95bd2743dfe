label-contracts = Contracts
    .taken = Contract: { $twist }
label-no-contract = No contract
contract-offer = { $title } · { $site }
contract-board = -# The host can take a contract from their panel:
contract-terms = { $pays ->
    [true] -# A win pays its multiplier. The Suspects stay the same.
   *[false] -# On a custom mix, a contract pays nothing extra.
    }
contract-host-chooses = The host chooses. Say which you want.
refusal-contract-gone = That contract is no longer on offer.
