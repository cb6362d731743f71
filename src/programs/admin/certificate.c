/* It is signed by its own key, so a browser asks once. It is kept, so that it does not ask again.
 */
#include "admin.h"

#include <catchcourt/util/numbers.h>

#include <errno.h>
#include <gnutls/x509.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define CERTIFICATE_FILE "certificate.pem"
#define HOST_NAME "catchcourt"

enum { VALID_DAYS = 820 }; /* an iPhone refuses one of over 825 */

static bool is_usable(struct contents pem)
{
    gnutls_datum_t text = {(unsigned char *)pem.bytes, pem.size};
    gnutls_x509_crt_t certificate = NULL;
    gnutls_x509_privkey_t key = NULL;
    bool usable = gnutls_x509_crt_init(&certificate) == 0 && gnutls_x509_privkey_init(&key) == 0 &&
                  gnutls_x509_crt_import(certificate, &text, GNUTLS_X509_FMT_PEM) == 0 &&
                  gnutls_x509_privkey_import(key, &text, GNUTLS_X509_FMT_PEM) == 0 &&
                  gnutls_x509_crt_get_expiration_time(certificate) > time(NULL);
    gnutls_x509_crt_deinit(certificate);
    gnutls_x509_privkey_deinit(key);
    return usable;
}

static bool describe(gnutls_x509_crt_t certificate, gnutls_x509_privkey_t key)
{
    /* A flat battery may have left the clock years behind. */
    time_t from = MAX(time(NULL), CATCHCOURT_DATE) - 2 * (time_t)DAY_SECONDS;
    struct secret serial = secret_create();
    return gnutls_x509_crt_set_version(certificate, 3) == 0 &&
           gnutls_x509_crt_set_serial(certificate, serial.text, 20) == 0 &&
           gnutls_x509_crt_set_dn(certificate, "CN=" HOST_NAME, NULL) == 0 &&
           gnutls_x509_crt_set_subject_alt_name(certificate, GNUTLS_SAN_DNSNAME, HOST_NAME,
                                                strlen(HOST_NAME), GNUTLS_FSAN_SET) == 0 &&
           gnutls_x509_crt_set_activation_time(certificate, from) == 0 &&
           gnutls_x509_crt_set_expiration_time(certificate,
                                               from + VALID_DAYS * (time_t)DAY_SECONDS) == 0 &&
           gnutls_x509_crt_set_key(certificate, key) == 0 &&
           gnutls_x509_crt_set_key_usage(certificate, GNUTLS_KEY_DIGITAL_SIGNATURE) == 0 &&
           gnutls_x509_crt_set_key_purpose_oid(certificate, GNUTLS_KP_TLS_WWW_SERVER, 0) == 0;
}

static bool create(struct contents *pem)
{
    gnutls_x509_crt_t certificate = NULL;
    gnutls_x509_privkey_t key = NULL;
    gnutls_datum_t parts[2] = {{0}};
    bool made =
        gnutls_x509_crt_init(&certificate) == 0 && gnutls_x509_privkey_init(&key) == 0 &&
        gnutls_x509_privkey_generate(key, GNUTLS_PK_ECDSA,
                                     GNUTLS_CURVE_TO_BITS(GNUTLS_ECC_CURVE_SECP256R1), 0) == 0 &&
        describe(certificate, key) &&
        gnutls_x509_crt_sign2(certificate, certificate, key, GNUTLS_DIG_SHA256, 0) == 0 &&
        gnutls_x509_crt_export2(certificate, GNUTLS_X509_FMT_PEM, &parts[0]) == 0 &&
        gnutls_x509_privkey_export2_pkcs8(key, GNUTLS_X509_FMT_PEM, NULL, GNUTLS_PKCS_PLAIN,
                                          &parts[1]) == 0;
    FILE *out = contents_start(pem);
    for (int i = 0; i < COUNT(parts); i++) {
        if (made)
            fwrite(parts[i].data, 1, parts[i].size, out);
        gnutls_free(parts[i].data);
    }
    contents_end(out, pem);
    gnutls_x509_crt_deinit(certificate);
    gnutls_x509_privkey_deinit(key);
    return made;
}

char *certificate_load(const struct score_config *config, struct error *error)
{
    struct contents pem = {0};
    int directory = admin_directory(config->directory, "."), errnum = directory < 0 ? errno : 0;
    if (!errnum &&
        (file_read(directory, CERTIFICATE_FILE, 1 << 16, &pem) != 0 || !is_usable(pem))) {
        free(pem.bytes);
        errnum =
            create(&pem) ? file_replace(directory, CERTIFICATE_FILE, pem.bytes, pem.size) : ENOTSUP;
        fchmodat(directory, CERTIFICATE_FILE, 0600, 0);
    }
    close(directory);
    if (!errnum)
        return pem.bytes;
    free(pem.bytes);
    file_save_failed(error, config->directory, ADMIN_DIRECTORY "/" CERTIFICATE_FILE, errnum);
    return NULL;
}
