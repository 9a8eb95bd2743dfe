-- CreateTable
CREATE TABLE "SpeechConsent" (
    "guildId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "givenAt" DATETIME NOT NULL,

    PRIMARY KEY ("guildId", "memberId")
);
