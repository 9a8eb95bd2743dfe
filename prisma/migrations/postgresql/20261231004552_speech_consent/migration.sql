-- CreateTable
CREATE TABLE "SpeechConsent" (
    "guildId" TEXT NOT NULL,
    "memberId" TEXT NOT NULL,
    "givenAt" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "SpeechConsent_pkey" PRIMARY KEY ("guildId","memberId")
);
