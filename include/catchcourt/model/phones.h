/* What the service menu shows of the operator's page. */
#pragma once

#include <catchcourt/model/qr_code.h>

struct phones {
    bool has_page; /* the settings give it an address */
    int paired;
    enum { OFFER_WAITING, OFFER_NO_NETWORK, OFFER_OPEN, OFFER_TAKEN } offer;
    struct qr_code link; /* while the offer is open */
};
